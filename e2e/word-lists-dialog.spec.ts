import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import {
  alert,
  button,
  choice,
  closeDialog,
  dialog,
  goHome,
  openGame,
  radio,
  status,
  takeClock,
  word,
  wordInPlay,
} from './support/play';
import {
  choose,
  chosenList,
  newGame,
  playGame,
  solveWord,
  startWithWords,
  typeToEnd,
} from './support/words';

const wordLists = (page: Page) => dialog(page, 'Word lists');
const news = (page: Page) => wordLists(page).getByRole('status');
const ownLists = (page: Page) => choice(page, 'Your own lists').locator('label');
const wordsField = (page: Page) => page.getByRole('textbox', { name: /words$/i });

async function editWords(page: Page, text: string) {
  await button(page, 'Edit').click();
  await wordsField(page).fill(text);
  await button(page, 'Save').click();
}

test('a parent can make, change, export and delete lists', async ({ app }) => {
  const page = await app.start('--player', 'Mia');
  await takeClock(page);
  await button(page, 'Word lists').click();

  await test.step('a new list is pasted in', async () => {
    await button(page, 'New list').click();
    await button(page, 'Add').click();
    await expect(alert(page)).toContainText('Type or paste some words first');
    await wordsField(page).fill('owl\nfig');
    await button(page, 'Add').click();
    await expect(ownLists(page)).toHaveText(['My words 2']);
  });

  await test.step('an edit is saved only when every line can be played', async () => {
    await editWords(page, 'owl\n1995');
    await expect(alert(page)).toContainText('1995');
    await wordsField(page).fill('[Birds]\nowl: It hoots\nrobin\nflamingo\n[Fruit]\nfig\nmelon');
    await button(page, 'Save').click();
    await expect(ownLists(page)).toHaveText(['My words 5']);
  });

  await test.step('it is renamed', async () => {
    await button(page, 'Rename').click();
    await page.getByLabel('List name').fill('Garden');
    await page.keyboard.press('Enter');
    await expect(ownLists(page)).toHaveText(['Garden 5']);
  });

  await test.step('its export reads back the same', async () => {
    await button(page, 'Edit').click();
    const text = await wordsField(page).inputValue();
    await closeDialog(page);
    await app.chooseFile(join(app.folder, 'Exported.txt'));
    await button(page, 'Export…').click();
    await expect(news(page)).toHaveText('Exported as Exported.txt.');
    expect(readFileSync(join(app.folder, 'Exported.txt'), 'utf8')).toContain('owl: It hoots');
    await button(page, 'Open word list…').click();
    await expect(radio(page, 'Exported')).toBeChecked();
    await button(page, 'Edit').click();
    await expect(wordsField(page)).toHaveValue(text);
    await closeDialog(page);
  });

  await test.step('deleting can be undone', async () => {
    await button(page, 'Delete').click();
    await expect(ownLists(page)).toHaveText(['Garden 5']);
    await button(page, 'Undo delete').click();
    await expect(radio(page, 'Exported')).toBeChecked();
    await expect(ownLists(page)).toHaveCount(2);
  });

  await test.step('a built-in list can be copied, but not changed', async () => {
    await page.getByLabel('Language of the built-in lists').selectOption('Español');
    await radio(page, 'Words for learners').check();
    await expect(button(page, /^(Edit|Rename|Delete)$/)).toHaveCount(0);
    await button(page, 'Copy').click();
    await expect(ownLists(page)).toHaveCount(3);
    await editWords(page, 'gato');
    await expect(ownLists(page).filter({ hasText: 'Español' })).toHaveText(/ 1\s*$/);
    await expect(choice(page, 'Built-in lists')).toContainText(/Words for learners \d{3}/);
    await closeDialog(page);
  });

  await test.step('a game can use chosen categories and lengths', async () => {
    await openGame(page, 'Hangman');
    await button(page, 'Choose words').click();
    await radio(page, 'Garden').check();
    await button(page, 'Fruit').click();
    await page.getByLabel('Shortest').selectOption('8 letters');
    await button(page, 'Use these words').click();
    await expect(alert(page)).toContainText('No word fits');
    await button(page, 'Birds').click();
    await button(page, 'Fruit').click();
    await page.getByLabel('Shortest').selectOption('4 letters');
    await button(page, 'Use these words').click();
    await expect(chosenList(page)).toHaveText('Garden 2 of 5 words');
    const words = await playGame(app, [solveWord, solveWord, solveWord, solveWord]);
    expect(words.sort()).toEqual(['FLAMINGO', 'FLAMINGO', 'ROBIN', 'ROBIN']);
  });
});

test('the built-in lists are those of one language, and the ticked one is played', async ({
  app,
}) => {
  const page = await app.start('--player', 'Mia', '--game', 'hangman');
  const builtIn = choice(page, 'Built-in lists').locator('label');
  const language = page.getByLabel('Language of the built-in lists');
  await button(page, 'Choose words').click();
  await expect(builtIn).toHaveText([/Hangman words/, /Children's words/]);
  await language.selectOption('Deutsch');
  await expect(builtIn).toHaveText([/Hangman words/, /Children's words/, /Words for learners/]);
  await button(page, 'Use these words').click();
  await expect(chosenList(page)).toContainText('Hangman words · Deutsch');
  await button(page, 'Choose words').click();
  await expect(language).toHaveValue('de');
  await expect(radio(page, 'Hangman words')).toBeChecked();
});

test('an emoji in the editor is drawn in colour', async ({ app }) => {
  const page = await app.start();
  for (const name of ['Word lists', 'New list']) await button(page, name).click();
  const colouredPixels = (text: string) =>
    wordsField(page).evaluate(async (field, text) => {
      const pen = new OffscreenCanvas(60, 60).getContext('2d');
      pen.font = `40px ${getComputedStyle(field).fontFamily}`;
      await document.fonts.load(pen.font, text);
      pen.fillText(text, 0, 45);
      const { data } = pen.getImageData(0, 0, 60, 60);
      return data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 50).length;
    }, text);
  expect(await colouredPixels('🦀')).toBeGreaterThan(100);
  expect(await colouredPixels('W')).toBe(0);
});

test('editing or deleting its list never breaks a paused game', async ({ app }) => {
  const page = await startWithWords(app, 'banana');

  async function whilePaused(change: () => Promise<void>) {
    await goHome(page);
    await button(page, 'Word lists').click();
    await radio(page, 'Few').check();
    await change();
    await expect(news(page)).not.toBeEmpty();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await closeDialog(page);
    await openGame(page, 'Hangman');
    await choose(page, 'c');
  }

  await newGame(page);
  await page.keyboard.type('a');
  await whilePaused(() => editWords(page, 'plum'));
  await expect(word(page)).toContainText('blank, A, blank, A, blank, A');
  await typeToEnd(page, 'bn');
  await page.keyboard.press('w');
  expect(await wordInPlay(app)).toBe('PLUM');

  await whilePaused(async () => {
    await button(page, 'Delete').click();
    await expect(dialog(page, 'Delete “Few”?')).toContainText('It is being used by Mia.');
    await button(dialog(page, 'Delete “Few”?'), 'Delete').click();
  });
  await typeToEnd(page, 'plum');
  await page.keyboard.press('w');
  await solveWord(app);
  await page.keyboard.press('m');
  await expect(status(page)).toContainText('3 words tried, 100% solved');
});

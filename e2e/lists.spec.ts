import type { Locator, Page } from '@playwright/test';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/commands.mjs';
import { LANGUAGES } from '../shared/languages/table';
import { groupsIn } from '../shared/words/languages';
import { expect, test } from './support/app';
import {
  alert,
  button,
  checkbox,
  closeDialog,
  dialog,
  goHome,
  items,
  openGame,
  radio,
  status,
  tableRows,
  takeClock,
  title,
  word,
  wordInPlay,
  openDetails,
} from './support/play';
import {
  choose,
  chosenList,
  clickKeys,
  clue,
  expectMissesLeft,
  keyboard,
  missWord,
  newGame,
  openList,
  startInLanguage,
  startWithWords,
  typeToEnd,
} from './support/words';

const preview = (page: Page) => dialog(page, 'Is this right?');

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

function millionWords() {
  const lettersFor = (number: number) =>
    number.toString(16).replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)]);
  const lineFor = (place: number) => `w${lettersFor(place)},a clue`;
  return Array.from({ length: 1_000_000 }, (_, place) => lineFor(place)).join('\n');
}

test('a list that will not open, or is cancelled, leaves the list and game as they were', async ({
  app,
}) => {
  const page = await startWithWords(app, 'banana');
  await newGame(page);
  await page.keyboard.type('az');
  await page.keyboard.press('Escape');
  const before = await app.saves();

  await test.step('a missing, empty or binary file is named with the cause', async () => {
    await app.chooseFile(join(app.folder, 'Gone.txt'));
    await button(page, 'Open word list…').click();
    await expect(alert(page)).toContainText(/“Gone.txt”.*(not exist|not there|no such|missing)/i);
    for (const [name, content, cause] of [
      ['Empty.txt', '', /“Empty.txt”.*(empty|no words)/],
      [
        'Binary.txt',
        Uint8Array.from({ length: 256 }, (_, byte) => byte % 32),
        /“Binary.txt”.*not a text/,
      ],
    ] as const) {
      await app.chooseFile(app.file(name, content));
      await button(page, 'Open another list…').click();
      await expect(alert(page)).toContainText(cause);
    }
    await closeDialog(page);
  });

  await test.step('a million words show their progress, and can be cancelled', async () => {
    const progress = page.getByRole('progressbar', { name: 'Reading the list' });
    await page.evaluate(() => window.guesswork.on('listProgress', () => console.debug('reading')));
    const reading = page.waitForEvent('console', (message) => message.text() === 'reading');
    await openList(app, 'Million.csv', millionWords());
    await reading;
    await page.clock.fastForward(1000);
    await expect(progress).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await expect(chosenList(page)).toHaveText('Few 1 word');
  expect(await app.saves()).toEqual(before);
  await choose(page, 'c');
  await expect(word(page)).toContainText('blank, A, blank, A, blank, A');
  await expectMissesLeft(page, 10);
});

test('a missing default list is named, and another can be played instead', async ({ app }) => {
  const copy = join(app.folder, 'copy');
  for (const part of ['package.json', 'out', 'resources'])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  rmSync(join(copy, 'resources', 'lists', 'HANGMAN.LST'));
  const args = app.arguments('--player', 'Mia', '--game', 'hangman');
  const page = await app.startWith({ args: args.with(args.indexOf(ROOT), copy) });

  await choose(page, 'a');
  await expect(alert(page)).toContainText('“HANGMAN.LST” could not be opened');
  await button(page.getByRole('dialog'), 'Choose words').click();
  await radio(page, "Children's words").check();
  await button(page, 'Use these words').click();
  await newGame(page);
});

test('lists of other kinds can be dropped in, checked and corrected', async ({ app }) => {
  const page = await app.start('--player', 'Mia');

  await test.step('a list from the DOS game, dropped on Home, needs no preview', async () => {
    await drop(page, 'OLD.LST', 'ZEBRA\r\nAPPLE\r\n\x1a');
    await expect(title(page)).toHaveText('Hangman');
    await expect(chosenList(page)).toHaveText('OLD 2 words');
  });

  await test.step('the preview shows what was found and left out, and Cancel keeps nothing', async () => {
    await drop(page, 'Farm.csv', 'Word,Clue\ncow,Moos\n1995,A year\nhen,Clucks\n');
    await expect(tableRows(page, 'Lines of the list')).toHaveText([
      /names the columns/,
      /Moos/,
      /no letters/,
      /Clucks/,
    ]);
    await expect(preview(page)).toContainText('2 words are checked');
    await button(preview(page), 'Cancel').click();
    await expect(chosenList(page)).toContainText('OLD');
  });

  await test.step('a correction that is still being read is kept too', async () => {
    await openList(app, 'Header.csv', 'Word,Clue\ncow,Moos\nhen,Clucks\n');
    await checkbox(page, 'Word').evaluate((box: HTMLInputElement) => {
      box.click();
      box.form?.requestSubmit();
    });
    await expect(chosenList(page)).toHaveText('Header 3 words');
    await expect(preview(page)).toBeHidden();
  });

  await test.step('the encoding can be put right too, and a Cyrillic word is won on screen', async () => {
    await openList(app, 'Russian.txt', Uint8Array.of(0xb8, 0xe6, 0xe8, 0xea));
    await button(page, 'Advanced').click();
    const encoding = page.getByLabel('Encoding');
    await encoding.selectOption(await encoding.getByText(/866/).innerText());
    await expect(checkbox(page, '╕цшъ')).toBeVisible();
    await encoding.selectOption(await encoding.getByText(/1251/).innerText());
    await expect(checkbox(page, 'ёжик')).toBeChecked();
    await expect(preview(page).getByLabel('Language')).toHaveValue('und');
    await button(page, 'Use this list').click();
    await button(page, 'Russian').click();
    await newGame(page);
    await expect(keyboard(page).getByRole('button')).toHaveCount(32);
    await page.keyboard.type('q');
    await clickKeys(page, 'ежик');
    await expect(status(page)).toHaveText('Solved! The word was ЁЖИК.');
    await expectMissesLeft(page, 11);
  });

  await test.step('a plain letter reveals its accented forms, and signs are given', async () => {
    await drop(page, 'Phrase.txt', "l'été où\n");
    await button(page, 'Use this list').click();
    await button(page, 'French').click();
    await expect(chosenList(page)).toContainText('Phrase');
    await newGame(page);
    await clickKeys(page, 'e');
    await expect(word(page)).toContainText("blank, ', É, blank, É, space, blank, blank");
  });

  await test.step('unless the list keeps accented letters on keys of their own', async () => {
    await goHome(page);
    await button(page, 'Word lists').click();
    await radio(page, 'Phrase').check();
    await checkbox(page, 'Accented letters are separate keys').check();
    await button(dialog(page, 'Word lists'), 'Hangman').click();
    await newGame(page);
    await clickKeys(page, 'eltéoù');
    await expect(status(page)).toHaveText("Solved! The word was L'ÉTÉ OÙ.");
    await expect(items(page, 'Missed letters')).toHaveText(['E']);
  });
});

// Electron lacks the sorting rules of many languages that Node has, so only the real app can show this.
test('every language has all of its keys', async ({ app }) => {
  const page = await startInLanguage(app, 'is', 'þögn');
  await newGame(page);
  await expect(keyboard(page).getByRole('button')).toHaveCount(32);
  await clickKeys(page, 'þögn');
  await expect(status(page)).toHaveText('Solved! The word was ÞÖGN.');

  for (const language of LANGUAGES) {
    const groups = groupsIn(language);
    const words = groups.map((group) => group.join(''));
    const text = ['# Guesswork word list', `# language: ${language}`, ...words].join('\n');
    const keys = await page.evaluate(
      async (source) => {
        const { ask } = window.guesswork;
        await ask('openList', source);
        const kept = await ask('keepList', {});
        if (!kept.ok || !('list' in kept.value)) return kept;
        const choice = { listId: kept.value.list.id, categories: [], shortest: 1, longest: 60 };
        const draw = await ask('drawWord', { choice });
        return draw.ok ? draw.value.drawn.alphabet.keys : draw;
      },
      { from: 'paste', name: language, text } as const,
    );
    expect(keys, language).toEqual(groups.map(([key]) => key));
  }
});

test('markup in a word, clue, category or name stays text everywhere', async ({ app }) => {
  const page = await app.start('--player', '<b>Mia</b>');
  await takeClock(page);

  async function expectText(where: Locator, ...texts: string[]) {
    for (const text of texts) await expect(where).toContainText(text);
    await expect(page.locator('b')).toHaveCount(0);
  }

  await openGame(page, 'Hangman');
  await openList(app, 'Tags.csv', 'Word,Clue,Category\n<b>x</b>,<b>clue</b>,<b>kind</b>\n');
  await expect(page.getByLabel('Word on line 2')).toHaveValue('<b>x</b>');
  await expectText(preview(page), '<b>clue</b>', '<b>kind</b>');
  await page.getByLabel('List name').fill('<b>list</b>');
  await button(page, 'Use this list').click();
  await expectText(chosenList(page), '<b>list</b>');

  await button(page, 'Choose words').click();
  await expectText(dialog(page, 'Choose words'), '<b>list</b>', '<b>kind</b>');
  await closeDialog(page);

  await newGame(page);
  await missWord(app);
  await expectText(status(page), '<B>X</B>');
  await expectText(clue(page), '<b>clue</b>', '<b>kind</b>');
  await page.keyboard.press('w');
  expect(await wordInPlay(app)).toBe('<B>X</B>');
  await typeToEnd(page, 'bx');
  await page.keyboard.press('m');

  for (const [key, ...texts] of [
    ['d', '<B>X</B>'],
    ['e', '<b>Mia</b>', '<b>list</b>'],
  ]) {
    await choose(page, key);
    await expectText(page.getByRole('dialog'), ...texts);
    await closeDialog(page);
  }

  await goHome(page);
  await button(page, 'Progress').click();
  await openDetails(page, 'Hangman');
  await expectText(items(page, 'Most often missed'), '<B>X</B>');
});

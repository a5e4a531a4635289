import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app';
import {
  button,
  card,
  entry,
  goHome,
  guesses,
  letterInput,
  lettersOf,
  openGame,
  secretOf,
  skipPause,
  status,
  takeClock,
  wordInPlay,
  wrongLetters,
  wrongNumbers,
} from './support/play';
import { clickKeys, menuChoice, missWord, solveWord, typeToEnd } from './support/words';

const NUMBER_GAMES = [
  { id: 'guess-it', title: 'You Guess It', key: '1' },
  { id: 'bagels', title: 'Pico Fermi Bagels', key: '2' },
] as const;
const EDITIONS = [
  { id: 'hangman', title: 'Hangman', key: '3' },
  { id: 'children', title: "Children's Hangman", key: '4' },
];

async function tabTo(page: Page, target: Locator) {
  const isThere = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 40 && !(await isThere()); presses++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

test('every game can be played to the end by keyboard alone', async ({ app }) => {
  const page = await app.start();
  await takeClock(page);

  async function leave(title: string) {
    await page.keyboard.press('F3');
    await expect(card(page, title)).toBeFocused();
  }

  await expect(card(page, 'You Guess It')).toBeFocused();

  for (const { id, title, key } of NUMBER_GAMES) {
    await test.step(title, async () => {
      await page.keyboard.press(key);
      await expect(entry(page)).toBeFocused();
      await expect(entry(page)).toBeEmpty();
      const secret = await secretOf(app, id);
      await page.keyboard.type(`${wrongNumbers(secret, 1)[0]}\n`);
      await tabTo(page, button(page, 'Options'));
      await page.keyboard.press('Enter');
      await page.keyboard.press('Escape');
      await expect(button(page, 'Options')).toBeFocused();
      await page.keyboard.type(`${secret}\n`);
      await expect(status(page)).toContainText('You got it in 2 guesses');
      await leave(title);
    });
  }

  for (const { id, title, key } of EDITIONS) {
    await test.step(title, async () => {
      await page.keyboard.press(key);
      await expect(menuChoice(page, 'a')).toBeFocused();
      await page.keyboard.press('Enter');
      if (id === 'hangman') {
        await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
        await page.keyboard.type('Mia\n');
        await expect(button(page, 'No, start afresh')).toBeFocused();
        await page.keyboard.press('Enter');
      }
      await expect(letterInput(page)).toBeFocused();
      await solveWord(app, id);
      await page.keyboard.press('Enter');
      await missWord(app, id);
      await page.keyboard.press('m');
      await expect(status(page)).toContainText('2 words tried, 50% solved');
      await leave(title);
    });
  }

  await test.step('Family Night', async () => {
    const secretWord = page.getByLabel('Secret word');
    await page.keyboard.press('5');
    await expect(page.getByRole('textbox', { name: 'Player 1' })).toBeFocused();
    await tabTo(page, page.getByRole('textbox', { name: 'Player 2' }));
    await page.keyboard.type('Leo\n');
    await expect(secretWord).toBeFocused();
    await page.keyboard.type('ox\n');
    await expect(letterInput(page)).toBeFocused();
    await typeToEnd(page, 'ox');
    await page.keyboard.press('w');
    await expect(secretWord).toBeFocused();
    await expect(secretWord).toBeEmpty();
    await page.keyboard.type('owl\n');
    await tabTo(page, button(page, 'Try the whole word'));
    await page.keyboard.type('\nowl\n');
    await expect(status(page)).toContainText('8 points to Mia. Mia wins!');
    await expect(button(page, 'Play again')).toBeFocused();
    await leave('Family Night');
  });
});

test('every game can be played to the end by pointer alone', async ({ app }) => {
  const page = await app.start();
  await takeClock(page);

  async function clickKeypad(keys: string[]) {
    for (const key of keys) await button(page.getByRole('group', { name: 'Keypad' }), key).click();
  }

  for (const { id, title } of NUMBER_GAMES) {
    await test.step(title, async () => {
      await openGame(page, title);
      await clickKeypad(['5', 'Delete', ...(await secretOf(app, id)), 'Guess']);
      await expect(status(page)).toContainText('You got it in 1 guess');
      await skipPause(page);
      await button(page, 'New game').click();
      await expect(guesses(page)).toHaveCount(0);
      await goHome(page);
    });
  }

  for (const { id, title } of EDITIONS) {
    await test.step(title, async () => {
      await openGame(page, title);
      await menuChoice(page, 'a').click();
      for (const name of id === 'hangman' ? ['OK', 'Yes, take them'] : [])
        await button(page, name).click();
      const secret = await wordInPlay(app, id);
      await clickKeys(page, wrongLetters(secret, 1) + lettersOf(secret));
      await skipPause(page);
      await button(page, 'Menu').click();
      await expect(status(page)).toContainText('1 word tried, 100% solved');
      await goHome(page);
    });
  }

  await test.step('Family Night', async () => {
    async function setWord(letters: string) {
      await button(page, 'On-screen keys').click();
      await clickKeys(page, letters);
      await button(page, 'Hide it and play').click();
    }

    await openGame(page, 'Family Night');
    await button(page, 'Start the match').click();
    await setWord('ox');
    await clickKeys(page, 'ox');
    await skipPause(page);
    await button(page, 'Next word').click();
    await setWord('up');
    await clickKeys(page, 'up');
    await expect(status(page)).toContainText('It is a tie');
  });
});

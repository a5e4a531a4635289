import { expect, type Page } from '@playwright/test';
import type { Guesswork } from './app';
import { button, lettersOf, skipPause, takeClock, wordInPlay, wrongLetters } from './play';

export const keyboard = (page: Page) => page.getByRole('group', { name: 'Keyboard' });
export const chosenList = (page: Page) => page.getByRole('group', { name: 'Word list' });
export const tally = (page: Page) => page.getByRole('group', { name: 'Score' });
const misses = (page: Page) => page.getByRole('region', { name: 'Misses' });
export const clue = (page: Page) => page.getByRole('note', { name: 'Clue' });
export const scene = (page: Page) => page.getByRole('main').locator('[data-scene]');
export const menu = (page: Page) => page.getByRole('region', { name: 'Options Menu' });
export const menuChoice = (page: Page, key: string) =>
  menu(page).locator(`[aria-keyshortcuts="${key.toUpperCase()}"]`);

export async function expectMissesLeft(page: Page, count: number) {
  await expect(misses(page)).toContainText(new RegExp(`^\\s*${count} miss(es)? left`));
}

/** Presses a letter of the Options Menu, once that choice can be used. */
export async function choose(page: Page, key: string) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(menuChoice(page, key)).toBeEnabled();
  await page.keyboard.press(key);
}

export async function newGame(page: Page) {
  await choose(page, 'a');
  const confirm = button(page, 'Start a new game');
  await expect(keyboard(page).or(confirm)).toBeVisible();
  if (await confirm.isVisible()) await confirm.click();
  await expect(keyboard(page)).toBeVisible();
}

/** Starts the app at Hangman's Options Menu, with Mia playing these words and the clock in hand. */
export async function startWithWords(app: Guesswork, ...words: string[]) {
  const page = await app.start('--player', 'Mia', app.file('Few.txt', words.join('\n')));
  await expect(chosenList(page)).toContainText('Few');
  await takeClock(page);
  return page;
}

/** The same for words whose letters are not English, in a file that names its language. */
export function startInLanguage(app: Guesswork, language: string, ...words: string[]) {
  return startWithWords(app, '# Guesswork word list', `# language: ${language}`, ...words);
}

export async function openList(app: Guesswork, name: string, content: string | Uint8Array) {
  await app.chooseFile(app.file(name, content));
  await button(app.page, 'Open word list…').click();
}

/** Types letters that end the word. Like all that follow, it needs `takeClock`. */
export async function typeToEnd(page: Page, letters: string) {
  await expect(keyboard(page)).toBeVisible();
  await page.keyboard.type(letters);
  await skipPause(page);
}

export async function solveWord(app: Guesswork, edition?: string, track?: string) {
  const word = await wordInPlay(app, edition, track);
  await typeToEnd(app.page, lettersOf(word));
  return word;
}

export async function missWord(app: Guesswork, edition?: string, track?: string) {
  const word = await wordInPlay(app, edition, track);
  await typeToEnd(app.page, wrongLetters(word));
  return word;
}

/** Plays a whole game from the Options Menu and back to it, and gives its words in order. */
export async function playGame(app: Guesswork, plays: (typeof solveWord)[], edition?: string) {
  const words: string[] = [];
  await newGame(app.page);
  for (const play of plays) {
    words.push(await play(app, edition));
    await app.page.keyboard.press(words.length < plays.length ? 'w' : 'm');
  }
  await expect(menu(app.page)).toBeVisible();
  return words;
}

export async function clickKeys(page: Page, letters: string) {
  for (const letter of letters) await button(keyboard(page), letter.toUpperCase()).click();
}

export async function setPartyWord(page: Page, secret: string) {
  await page.getByLabel('Secret word').fill(secret);
  await page.keyboard.press('Enter');
  await expect(misses(page)).toBeVisible();
}

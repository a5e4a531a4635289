import { expect, type Locator, type Page } from '@playwright/test';
import type { Guesswork } from './app';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
export const status = (page: Page) => page.getByRole('main').getByRole('status');
export const entry = (page: Page) => page.getByRole('textbox', { name: 'Your guess' });
export const guesses = (page: Page) =>
  page.getByRole('list', { name: 'Guesses' }).getByRole('listitem');
export const word = (page: Page) => page.getByRole('group', { name: 'Word', exact: true });
export const keyBar = (page: Page) => page.getByRole('navigation', { name: 'Keys' });

export async function openGame(page: Page, title: string) {
  await page
    .getByRole('list', { name: 'Games' })
    .getByRole('button', { name: new RegExp(`^${title}`) })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

export async function guess(page: Page, number: string) {
  await entry(page).fill(number);
  await page.keyboard.press('Enter');
}

export async function secretOf(app: Guesswork, game: 'guess-it' | 'bagels'): Promise<string> {
  await expect(entry(app.page)).toBeVisible();
  return (await app.saves())[game].game.secret;
}

/** Different legal guesses, none of them the secret. */
export function wrongNumbers(secret: string, count: number) {
  const numbers = [1, 3, 7].flatMap((step) =>
    Array.from({ length: 10 }, (_, first) =>
      Array.from(secret, (_, place) => (first + place * step) % 10).join(''),
    ),
  );
  return numbers.filter((number) => number !== secret).slice(0, count);
}

export async function wordInPlay(
  app: Guesswork,
  edition = 'hangman',
  track = 'game',
): Promise<string> {
  await expect(app.page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  return (await app.saves())[edition][track].round.drawn.entry.word;
}

export const lettersOf = (text: string) =>
  [...new Set(text.toLowerCase().match(/[a-z]/g))].join('');

export const wrongLetters = (text: string, count = 11) =>
  [...'zqxjkvbwfgpymucdlhrsnioate']
    .filter((letter) => !lettersOf(text).includes(letter))
    .slice(0, count)
    .join('');

/** Types the letters, and waits out the pause that follows a word. */
export async function finishWord(page: Page, letters: string) {
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await page.keyboard.type(letters);
  await expect(button(page, /^(Next word|New match)$/)).toBeEnabled();
}

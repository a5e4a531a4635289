import { expect, type Locator, type Page } from '@playwright/test';
import type { Guesswork } from './app';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within
    .getByRole('button', { name, exact: typeof name === 'string' })
    .or(within.getByRole('menuitem', { name, exact: typeof name === 'string' }));
export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
export const status = (page: Page) => page.locator('main [data-news]');
export const letterInput = (page: Page) => word(page).getByRole('application');
export const entry = (page: Page) => page.getByRole('textbox', { name: 'Your guess' });
export const guesses = (page: Page) =>
  page.getByRole('list', { name: 'Guesses' }).getByRole('listitem');
export const word = (page: Page) => page.getByRole('group', { name: 'Word', exact: true });
export const keyBar = (page: Page) => page.getByRole('navigation', { name: 'Keys' });

export async function openGame(page: Page, title: string) {
  await card(page, title).click();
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
  return (await app.saves())[edition][track].word.drawn.entry.word;
}

/** W comes last: straight after the W of Next word, it would be taken for a double press. */
export const lettersOf = (text: string) =>
  [...new Set(text.toLowerCase().match(/[a-z]/g))].join('').replace(/^w(.*)/, '$1w');

export const wrongLetters = (text: string, count = 11) =>
  [...'zqxjkvbwfgpymucdlhrsnioate']
    .filter((letter) => !lettersOf(text).includes(letter))
    .slice(0, count)
    .join('');

/** Types the letters, and waits out the pause that follows a word. */
export async function finishWord(page: Page, letters: string) {
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await page.keyboard.type(letters);
  await expect(button(page, /^(Next word|Next number|New match)$/)).toBeEnabled();
}

export const alert = (within: Page | Locator) => within.getByRole('alert');
export const title = (page: Page) => page.getByRole('heading', { level: 1 });
export const radio = (within: Page | Locator, name: string) =>
  within.getByRole('radio', { name, exact: true });
export const choice = (page: Page, name: string | RegExp) => page.getByRole('radiogroup', { name });
export const checkbox = (page: Page, name: string) => page.getByRole('checkbox', { name });
export const items = (page: Page, list: string) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
export const tableRows = (page: Page, name: string) =>
  page.getByRole('table', { name }).locator('tbody').getByRole('row');
export const card = (page: Page, game: string) =>
  button(page.getByRole('menu', { name: 'Games' }), new RegExp(`^${game}`));

export async function giveUp(page: Page) {
  await button(page, 'Give up').click();
  await button(page, 'Show the number').click();
}

export async function closeDialog(page: Page) {
  // One that has only just been asked for may still be loading.
  await expect(page.getByRole('dialog')).toBeVisible();
  const dialogs = page.getByRole('dialog', { includeHidden: true });
  const open = await dialogs.count();
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(open - 1);
}

/** From the page of Progress. */
export async function openDetails(page: Page, game: string) {
  await button(dialog(page, 'Progress'), new RegExp(`^${game}`)).click();
  await expect(dialog(page, game)).toBeVisible();
}

export async function goHome(page: Page) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(keyBar(page), /Home$/).click();
  await expect(title(page)).toHaveText('Guesswork');
}

/** Turns one of a game's options on or off. */
export async function setOption(page: Page, name: string, isOn = true) {
  await button(page, 'Options').click();
  await checkbox(page, name).setChecked(isOn);
  await closeDialog(page);
}

/** Answers the dialog that asks who is playing. */
export async function giveName(page: Page, name: string) {
  const field = page.getByRole('textbox', { name: 'Your name' });
  await expect(field).toBeFocused();
  await field.fill(name);
  await page.keyboard.press('Enter');
  await expect(field).toBeHidden();
}

/** Lets a test jump over the pause that follows a game or a word, instead of sitting through it. */
export async function takeClock(page: Page) {
  await page.clock.install();
}

export async function skipPause(page: Page) {
  await expect(status(page)).toContainText(/The (word|number) was/);
  await expect(button(page, /^(Next word|Next number|New match|New game)$/)).toBeVisible();
  await page.clock.fastForward(500);
}

export async function expectExit(app: Guesswork, action: () => Promise<unknown>) {
  const closed = app.electron.waitForEvent('close');
  // The window can be gone before the key or click is acknowledged.
  await action().catch(() => {});
  await closed;
}

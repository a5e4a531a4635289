import { expect, type Page } from '@playwright/test';
import { button, dialog, guess, guesses } from './play';

/** Scored apart from the game's own code, for numbers whose digits all differ. */
export function scoreOf(secret: string, number: string) {
  const inPlace = [...number].filter((digit, place) => digit === secret[place]).length;
  const right = [...new Set(number)].filter((digit) => secret.includes(digit)).length;
  return { right, inPlace };
}

export async function playTogether(page: Page, way: string) {
  await button(page, 'Play together').click();
  await button(dialog(page, 'Play together'), new RegExp(`^${way}`)).click();
}

/** Starts a game whose secret the test has chosen. */
export async function setNumber(page: Page, secret: string) {
  await playTogether(page, 'Set a number');
  await page.getByLabel('Secret number').fill(secret);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function guessAll(page: Page, numbers: string[]) {
  for (const number of numbers) await guess(page, number);
}

export async function expectRows(page: Page, names: (string | RegExp)[]) {
  await expect(guesses(page)).toHaveCount(names.length);
  for (const [place, name] of names.entries())
    await expect(guesses(page).nth(place)).toHaveAccessibleName(name);
}

import { expect, type Page } from '@playwright/test';
import { button, closeDialog, radio } from './play';

/** From Home, and back to it. */
export async function makeEarlyReader(page: Page, name: string) {
  await button(page, 'Players').click();
  await button(page, `Edit ${name}`).click();
  await radio(page, 'Early reader').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await closeDialog(page);
}

export async function pickAnimals(page: Page, digits: string) {
  const animals = page.getByRole('menu', { name: 'Animals' }).getByRole('menuitem');
  for (const digit of digits) await animals.nth(Number(digit) - 1).click();
}

import { expect, type Page } from '@playwright/test';
import type { Guesswork } from './app';
import { button, tableRows } from './play';

export const spellingEntry = (page: Page) => page.getByRole('textbox', { name: 'Your spelling' });

export async function write(page: Page, typed: string) {
  await expect(spellingEntry(page)).toBeFocused();
  await page.keyboard.type(`${typed}\n`);
}

/** Looks at the word on show, covers it, and gives it. */
export async function cover(page: Page) {
  await expect(button(page, 'Cover')).toBeFocused();
  const shown = await page.getByRole('group', { name: 'Word' }).locator('.unseen').innerText();
  await page.keyboard.press('Enter');
  return shown.replace(/:.*/s, '');
}

/** Picks something from the menu for grown-ups, once the words are on the page. */
export async function asGrownUp(page: Page, item: string | RegExp) {
  await expect(page.getByRole('table')).toBeVisible();
  await button(page, 'For grown-ups').click();
  await button(page.getByRole('dialog'), item).click();
}

/** Opens a file from Spelling's form for new words, and agrees to the preview if there is one. */
export async function openWords(app: Guesswork, name: string, text: string, language?: string) {
  const { page } = app;
  const [agree, words] = [button(page, 'Use this list'), tableRows(page, "This week's words")];
  await app.chooseFile(app.file(name, text));
  await button(page, 'Open a file…').click();
  await expect(agree.or(words.first())).toBeVisible();
  if (await agree.isVisible()) await agree.click();
  if (language) await button(page, language).click();
  await expect(words.first()).toBeVisible();
}

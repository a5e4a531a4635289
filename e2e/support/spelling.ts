import { expect, type Page } from '@playwright/test';
import { button, status } from './play';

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

/** Plays a practice round to its summary. A word in `slips` is first written that way. */
export async function practise(page: Page, slips: Record<string, string> = {}) {
  const left = new Map(Object.entries(slips));
  await button(page, /^(Practice|Keep practicing)$/).click();
  for (let isOver = false; !isOver;) {
    const word = await cover(page);
    const slip = left.get(word);
    left.delete(word);
    if (slip) {
      await write(page, slip);
      await expect(status(page)).toHaveText(/^Not yet/);
    }
    await write(page, word);
    await expect(status(page)).toHaveText(/^Right/);
    isOver = await button(page, 'Finish').isVisible();
    await page.keyboard.press('Enter');
  }
  await expect(status(page)).toHaveText(/^All done/);
}

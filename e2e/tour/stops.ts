// What the legs share.
import { expect, type Guesswork } from '../support/app';
import { button, dialog } from '../support/play';

/** Says that the panel of this name is on screen, so wait first for one that has to load. */
export type Stop = (panel: string) => Promise<void>;

export async function dialogStop(
  { page }: Guesswork,
  stop: Stop,
  name: string,
  opener: string | RegExp,
) {
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await stop(name);
  await page.keyboard.press('Escape');
}

export async function helpStops({ page }: Guesswork, stop: Stop, name: string, pages: number[]) {
  await page.keyboard.press('F1');
  for (let number = 1; number <= Math.max(...pages); number++) {
    await expect(dialog(page, 'Help')).toContainText(`Page ${number} of`);
    if (pages.includes(number)) await stop(`help-${name}-${number}`);
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('F3');
}

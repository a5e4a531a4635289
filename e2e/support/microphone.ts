import { expect, type Page } from '@playwright/test';
import { dialog } from './play';

/** Chromium's stand-in beeps twice a second. Permission is still asked for as usual. */
export const FAKE_MICROPHONE = '--use-fake-device-for-media-stream';

export const recordingPanel = (page: Page) => dialog(page, 'Record the words');

/** Lets the microphone run on a word for a second. */
export async function speak(page: Page, word: string) {
  await expect(recordingPanel(page)).toContainText(`Recording. Say “${word}”.`);
  await expect(page.getByRole('timer')).not.toHaveText('15');
}

/** Records these words in one pass, by the Enter key alone. */
export async function record(page: Page, ...words: string[]) {
  const start = recordingPanel(page).getByRole('button', { name: 'Record', exact: true });
  await expect(start).toBeEnabled();
  await expect(start).toBeFocused();
  await page.keyboard.press('Enter');
  for (const word of words) {
    await speak(page, word);
    await page.keyboard.press('Enter');
  }
  await expect(recordingPanel(page)).toContainText('Every word is recorded');
}

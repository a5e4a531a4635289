import { expect, type Guesswork } from '../../support/app';
import { button, openGame } from '../../support/play';
import { cover, write } from '../../support/spelling';
import { addFamily, LONG_CLUE, LONG_PHRASE } from '../household';
import { dialogStop, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Spelling');
  await page
    .getByRole('textbox', { name: "This week's words" })
    .fill(`${LONG_PHRASE}: ${LONG_CLUE}\nbelieve: 🐘 I ___ you`);
  await stop('spelling-new-words');
  await button(page, 'Use these words').click();
  await button(page, 'Use this list').click();
  await button(page, 'Practice').click();
  await expect(button(page, 'Cover')).toBeVisible();
  await stop('spelling-look');
  await cover(page);
  await stop('spelling-write');
  await write(page, LONG_PHRASE);
  await button(page, 'Next word').click();
  await cover(page);
  await write(page, 'beleivve');
  await stop('spelling-marks');
  await page.keyboard.press('Escape');
  await button(page, 'Take a test').click();
  await write(page, 'a bird');
  await write(page, 'believe');
  await expect(button(page, 'Done')).toBeEnabled();
  await stop('spelling-summary');
  await button(page, 'Done').click();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('spelling-week');
  await dialogStop(app, stop, 'spelling-print', 'Print');
  await button(page, 'Play as Hangman').click();
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await stop('spelling-hangman');
  await page.keyboard.press('F3');
  await button(page, 'Progress').click();
  await expect(page.getByRole('radio', { name: 'Spelling' })).toBeChecked();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('progress-spelling');
}

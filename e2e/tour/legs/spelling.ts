import { expect, type Guesswork } from '../../support/app';
import { record } from '../../support/microphone';
import { button, openGame } from '../../support/play';
import { asGrownUp, cover, write } from '../../support/spelling';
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
  await dialogStop(app, stop, 'spelling-course', 'Spelling course');
  await button(page, 'Use these words').click();
  await button(page, 'Use this list').click();
  await button(page, /^Today/).click();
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
  await asGrownUp(page, 'Take a test');
  await write(page, 'a bird');
  await stop('spelling-test');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Finish the test')).toBeVisible();
  await stop('spelling-paused');
  await button(page, 'Finish the test').click();
  await write(page, 'belive');
  await expect(button(page, 'Done')).toBeEnabled();
  await stop('spelling-summary');
  await button(page, 'Done').click();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('spelling-week');
  await button(page, 'For grown-ups').click();
  await stop('spelling-menu');
  await dialogStop(app, stop, 'spelling-print', 'Print');
  await asGrownUp(page, 'Record the words');
  await record(page, LONG_PHRASE, 'believe');
  await stop('spelling-record');
  await page.keyboard.press('Escape');
  // Two misses have made "believe" stubborn. Its tiles come in the round after the paused one.
  await button(page, /^Today/).click();
  await write(page, 'believe');
  await button(page, 'Next word').click();
  await write(page, await cover(page));
  for (const name of ['Finish', 'Practice some more']) await button(page, name).click();
  await write(page, await cover(page));
  await button(page, 'Next word').click();
  await expect(page.getByRole('menu', { name: 'Jumbled letters' })).toBeVisible();
  await stop('spelling-tiles');
  await page.keyboard.press('Escape');
  await asGrownUp(page, 'Play as Hangman');
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await stop('spelling-hangman');
  await page.keyboard.press('F3');
  await button(page, 'Progress').click();
  await expect(page.getByRole('radio', { name: 'Spelling' })).toBeChecked();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('progress-spelling');
}

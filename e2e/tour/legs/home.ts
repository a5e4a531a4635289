import { join } from 'node:path';
import { expect, type Guesswork } from '../../support/app';
import {
  button,
  card,
  dialog,
  goHome,
  guess,
  openGame,
  secretOf,
  wordInPlay,
  wrongLetters,
  wrongNumbers,
} from '../../support/play';
import { addFamily } from '../household';
import { dialogStop, helpStops, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await stop('home-first-run');
  await helpStops(app, stop, 'home', [3]);
  await dialogStop(app, stop, 'settings', /Settings/);
  for (const name of [/Settings/, 'English (US)']) await button(page, name).click();
  await expect(dialog(page, 'Language')).toBeVisible();
  await stop('language');
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  for (const name of [/Settings/, 'Voice']) await button(page, name).click();
  await expect(dialog(page, 'Voice')).not.toContainText('Looking for voices');
  await stop('voice');
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await addFamily(app);
  await openGame(page, 'Pico Fermi Bagels');
  await guess(page, wrongNumbers(await secretOf(app, 'bagels'), 1)[0]);
  await goHome(page);
  await openGame(page, "Children's Hangman");
  await page.keyboard.press('a');
  await page.keyboard.type(wrongLetters(await wordInPlay(app, 'children'), 1));
  await goHome(page);
  await expect(card(page, "Children's Hangman")).toContainText('Continue');
  await stop('home');
  await dialogStop(app, stop, 'puzzle-of-the-day', 'Puzzle of the day');
  for (const name of [/Settings/, 'Backup']) await button(page, name).click();
  await app.chooseFile(join(app.folder, 'backup.json'));
  await button(page, 'Save a backup…').click();
  await expect(dialog(page, 'Backup')).toContainText('saved in backup.json');
  await stop('backup');
  await button(page, 'Restore a backup…').click();
  await expect(dialog(page, 'Restore this backup?')).toBeVisible();
  await stop('restore');
}

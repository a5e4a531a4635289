import { join } from 'node:path';
import { expect, type Guesswork } from '../../support/app';
import {
  button,
  dialog,
  finishWord,
  lettersOf,
  openGame,
  status,
  wordInPlay,
  wrongLetters,
  openDetails,
} from '../../support/play';
import { addFamily, LONG_PHRASE, openList } from '../household';
import { dialogStop, helpStops, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Hangman');
  await helpStops(app, stop, 'hangman', [2]);
  await page.keyboard.press('a');
  const word = await wordInPlay(app);
  await page.keyboard.type(wrongLetters(word, 7) + lettersOf(word).slice(0, 2));
  await stop('hangman-play');
  await page.keyboard.press('Escape');
  await openList(app, 'Sayings');
  await expect(dialog(page, 'Is this right?')).toBeVisible();
  await stop('list-preview');
  await button(page, 'Use this list').click();
  await expect(page.getByRole('group', { name: 'Word list' })).toContainText('Sayings');
  await page.keyboard.press('a');
  await button(page, 'Start a new game').click();
  await button(page, 'Clue').click();
  await page.keyboard.type(`eht${wrongLetters(LONG_PHRASE, 10)}`);
  await stop('hangman-long-phrase');
  await finishWord(page, 'z');
  await stop('hangman-lost');
  await page.keyboard.press('w');
  await finishWord(page, lettersOf(LONG_PHRASE));
  await page.keyboard.press('m');
  await expect(status(page)).toContainText('Top Ten');
  await stop('hangman-menu-score');
  await dialogStop(app, stop, 'top-ten', 'View Top Ten');
  await dialogStop(app, stop, 'words-tried', 'View Words Tried');
  await dialogStop(app, stop, 'erase-top-ten', 'Erase Top Ten');
  await app.chooseFile(join(app.folder, 'lost.txt'));
  await dialogStop(app, stop, 'list-refused', 'Open word list…');
  await page.keyboard.press('F3');
  await button(page, 'Progress').click();
  await openDetails(page, 'Hangman');
  await expect(page.getByRole('list', { name: 'Most often missed' })).toBeVisible();
  await stop('progress-words');
}

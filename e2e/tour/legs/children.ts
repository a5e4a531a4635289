import { expect, type Guesswork } from '../../support/app';
import {
  button,
  finishWord,
  lettersOf,
  openGame,
  wordInPlay,
  wrongLetters,
} from '../../support/play';
import { addFamily, openList } from '../household';
import { dialogStop, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, "Children's Hangman");
  await stop('children-menu');
  await dialogStop(app, stop, 'scene-picker', 'Options');
  await dialogStop(app, stop, 'choose-words', 'Choose words');

  await openList(app, 'Zoo');
  await button(page, 'Use this list').click();
  await expect(page.getByRole('group', { name: 'Word list' })).toContainText('Zoo');
  await page.keyboard.press('a');
  const word = await wordInPlay(app, 'children');
  await page.keyboard.type(`e${wrongLetters(word, 3)}n`);
  await stop('children-play');
  await finishWord(page, lettersOf(word));
  await stop('children-won');
}

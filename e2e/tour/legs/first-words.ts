import { expect, type Guesswork } from '../../support/app';
import { button, dialog, finishWord, openGame, radio, wrongLetters } from '../../support/play';
import { addFamily } from '../household';
import type { Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, "Children's Hangman");
  await button(page, 'First Words').click();
  for (const word of ['cat', 'dog', 'sun', 'pig', 'bus']) {
    await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
    if (word === 'dog') {
      await page.keyboard.type(`o${wrongLetters(word, 23)}`);
      await stop('first-words');
    }
    await finishWord(page, word);
    if (word === 'cat') await stop('first-words-won');
    await page.keyboard.press('Enter');
  }
  await expect(button(page, 'Play again')).toBeEnabled();
  await stop('first-words-round');
  await button(page, 'Sticker album').last().click();
  await expect(dialog(page, 'Sticker album')).toContainText('bus');
  await stop('album');
  await radio(page, 'In the sea').check();
  for (const word of ['cat', 'bus'])
    await button(page.getByRole('group', { name: 'Stickers to put in' }), word).click();
  await stop('album-scene');
}

import { expect, type Guesswork } from '../../support/app';
import {
  button,
  entry,
  guess,
  openGame,
  secretOf,
  wrongNumbers,
  openDetails,
} from '../../support/play';
import { addFamily } from '../household';
import { dialogStop, helpStops, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'You Guess It');
  await stop('guess-it-new');
  await helpStops(app, stop, 'guess-it', [1, 3]);
  const secret = await secretOf(app, 'guess-it');
  for (const number of wrongNumbers(secret, 5)) await guess(page, number);
  await guess(page, '12');
  await stop('guess-it-refused');
  await entry(page).fill('');
  await button(page, 'Options').click();
  await page.getByRole('checkbox', { name: "Beginner's help" }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Hint').click();

  await expect(button(page, 'Close the hint')).toBeVisible();
  await button(page, 'Notes').click();
  await button(page, '7, unmarked').click();
  await button(page, '3, unmarked').click();
  await button(page, '3, crossed out').click();
  await stop('guess-it-coach');
  await button(page, 'Notes').click();
  await guess(page, secret);
  await expect(button(page, 'New game')).toBeEnabled();
  await stop('guess-it-won');
  await button(page, 'Review').click();
  await button(page, 'More').click();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('review');
  await page.keyboard.press('Escape');
  await button(page, 'Play together').click();
  await stop('play-together');
  for (const [name, item] of [
    ['set-a-number', /^Set a number/],
    ['puzzle-code', /^Enter a puzzle/],
  ] as const) {
    await dialogStop(app, stop, name, item);
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('F3');
  await button(page, 'Progress').click();
  await openDetails(page, 'You Guess It');
  await expect(page.getByRole('list', { name: 'Latest wins' })).toBeVisible();
  await stop('progress-numbers');
}

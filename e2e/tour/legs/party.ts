import type { Match } from '../../../shared/games/party/state';
import { expect, type Guesswork } from '../../support/app';
import { button, finishWord, openGame, radio, status } from '../../support/play';
import { chosenList } from '../../support/words';
import { addFamily, LONG_CLUE, LONG_NAME, LONG_PHRASE } from '../household';
import { dialogStop, type Stop } from '../stops';

const PARTY_GUESTS = ['Aunt Penelope', 'The Red Team', 'Uncle Barnaby', 'Granny', 'Christopher'];

async function guessUntil(app: Guesswork, isDone: (match: Match) => boolean) {
  const { secret } = (await app.match()).number;
  for (const guess of '123 456 789 147 258 369 159 357 246 802'.split(' ')) {
    if (isDone(await app.match())) return;
    if (guess !== secret) await app.page.keyboard.type(`${guess}\n`);
  }
}

async function findNumber(app: Guesswork) {
  await app.page.keyboard.type(`${(await app.match()).number.secret}\n`);
  await expect(button(app.page, /Next number|Play again/)).toBeEnabled();
}

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Family Night');
  await stop('party-setup');
  for (const [place, name] of PARTY_GUESTS.entries()) {
    await button(page, 'Add a player').click();
    await page.getByRole('textbox', { name: `Player ${place + 4}` }).fill(name);
  }
  await stop('party-setup-eight');
  await button(page, 'Start the match').click();
  await page.getByLabel('Secret word').fill(LONG_PHRASE);
  await page.getByLabel('Clue').fill(LONG_CLUE);
  await button(page, 'On-screen keys').click();
  await stop('party-set-word');
  await dialogStop(app, stop, 'party-pick-picture', 'Pick a picture');
  await button(page, 'Hide it and play').click();
  await page.keyboard.type('et');
  await expect(status(page)).toContainText(`${LONG_NAME}'s turn`);
  await stop('party-play-long-name');
  await page.keyboard.type('z');
  await stop('party-play');
  await dialogStop(app, stop, 'party-whole-word', 'Try the whole word');
  await button(page, 'Another match').click();
  await dialogStop(app, stop, 'party-waiting', 'Waiting matches');
  await button(page, 'Waiting matches').click();
  await button(page, /^Continue with/).click();
  await button(page, 'End the match').click();
  await button(page, 'End it').click();

  await radio(page, 'Numbers').check();
  await button(page, 'Start the match').click();
  await guessUntil(
    app,
    ({ number, seats, turn }) => number.guesses.length > 1 && seats[turn].name === LONG_NAME,
  );
  await stop('party-number');
  await findNumber(app);
  await stop('party-number-found');
  await button(page, 'Next number').click();
  await guessUntil(app, ({ number }) => number.guesses.length === 7);
  await findNumber(app);
  await stop('party-over-eight');
  await button(page, 'New match').click();

  await radio(page, 'Words').check();
  for (let seats = 8; seats > 2; seats--) await button(page, `Remove player ${seats}`).click();
  await button(page, 'Start the match').click();
  for (const word of ['snowball', 'cat']) {
    await page.getByLabel('Secret word').fill(word);
    await page.keyboard.press('Enter');
    await finishWord(page, `xqz${word}`);
    if (word !== 'cat') await button(page, 'Next word').click();
  }
  await stop('party-over');
  await button(page, 'New match').click();
  await radio(page, 'Both').check();
  await button(page, 'Options').click();
  await radio(page, 'All together').check();
  await radio(page, 'You Guess It').check();
  await expect(chosenList(page)).toContainText(/\d/);
  await stop('party-options');
  await page.keyboard.press('Escape');
  await button(page, 'Start the match').click();
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await stop('party-together');
  await button(page, 'Another match').click();
  await radio(page, 'Numbers').check();
  for (const name of ['Mia', LONG_NAME])
    await page.getByLabel(`Level for ${name}`).selectOption('early');
  await expect.poll(() => app.stored('players.json').players[1].level).toBe('early');
  await button(page, 'Start the match').click();
  await expect(page.getByRole('menuitem')).toHaveCount(3);
  await stop('party-number-offers');
}

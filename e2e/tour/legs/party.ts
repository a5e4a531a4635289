import { expect, type Guesswork } from '../../support/app';
import { button, finishWord, openGame } from '../../support/play';
import { addFamily, LONG_CLUE, LONG_PHRASE } from '../household';
import { dialogStop, type Stop } from '../stops';

const PARTY_GUESTS = ['Aunt Penelope', 'The Red Team', 'Uncle Barnaby', 'Granny', 'Christopher'];

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Party Hangman');
  await stop('party-setup');
  for (const [place, name] of PARTY_GUESTS.entries()) {
    await button(page, 'Add a player').click();
    await page.getByRole('textbox', { name: `Player ${place + 4}` }).fill(name);
  }
  await page.getByRole('radio', { name: 'The computer' }).check();
  await stop('party-setup-eight');
  await page.getByRole('radio', { name: 'We take turns' }).check();
  await button(page, 'Start the match').click();
  await page.getByLabel('Secret word').fill(LONG_PHRASE);
  await page.getByLabel('Clue').fill(LONG_CLUE);
  await button(page, 'On-screen keys').click();
  await stop('party-set-word');
  await dialogStop(app, stop, 'party-pick-picture', 'Pick a picture');
  await button(page, 'Hide it and play').click();
  await page.keyboard.type('ezt');
  await stop('party-play');
  await dialogStop(app, stop, 'party-whole-word', 'Try the whole word');
  await button(page, 'Another match').click();
  await dialogStop(app, stop, 'party-waiting', 'Waiting matches');
  await button(page, 'Waiting matches').click();
  await button(page, /^Continue with/).click();
  await button(page, 'End the match').click();
  await button(page, 'End it').click();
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
  await page.getByRole('radio', { name: 'All together' }).check();
  await button(page, 'Start the match').click();
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await stop('party-together');
}

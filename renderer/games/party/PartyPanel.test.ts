// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openMatch } from '../../../shared/games/party/matches';
import { button, click, fill, guess, news, openApp, press, textOf } from '../../shell/test-app';

it('announces each move with its points and the turn, and asks before ending the match', async () => {
  await openApp({ player: 'Mia', game: 'party' });
  await fill('Player 2', 'mia');
  await click('Start the match');
  expect(textOf('alert')).toContain('Two players are called');
  await fill('Player 2', 'Leo');
  await click('Start the match');
  await fill('Secret word', 'banana');
  await click('Hide it and play');
  await press('a');
  expect(news()).toBe("Yes, A is there 3 times. 3 points to Leo. Leo's turn.");

  await click('End the match');
  await waitFor(async () => expect(document.activeElement).toBe(await button('Keep playing')));
  await click('End it');
  expect(screen.getByLabelText('Player 2')).toHaveProperty('value', 'Leo');
});

it('lets another player carry a match on under a new name, after its starter has gone', async () => {
  const { app, folder } = await openApp({ player: 'Leo' });
  const leo = app.household.player;
  await app.household.add('Mia');
  await click(/^Family Night/, 'Start the match');
  await fill('Secret word', 'banana');
  await click('Hide it and play');
  await press('a');
  await app.household.remove(app.household.player.id);
  await app.household.edit({ ...leo, name: 'Leonard' });
  await waitFor(() => expect(textOf('list', 'Scoreboard')).toMatch(/Leonard 0.*Mia 3/));

  await openApp({}, folder);
  expect((await button(/^Family Night/)).textContent).toContain('Continue');
  await click(/^Family Night/, 'Another match', 'Start the match', 'End the match', 'End it');
  await click('Waiting matches', /^Continue with Leonard and Mia/);
  expect(textOf('list', 'Scoreboard')).toMatch(/Leonard 0.*Mia 3/);
});

const matchIn = (app) => openMatch(app.household.saveOf('party'));

async function setLevel(name: string, level: string) {
  const select = screen.getByLabelText<HTMLSelectElement>(`Level for ${name}`);
  // happy-dom knows nothing of :checked on an option, by which Svelte reads a select.
  select.querySelector = () => [...select.options].find(({ value }) => value === level);
  await fireEvent.change(select);
}

it("sets a player's level at the seat, and draws her words in her own language", async () => {
  const { app, folder } = await openApp({ player: 'Ola' });
  writeFileSync(folder.outside('built-in/CHANGMAN.pl.LST'), 'kot');
  await app.household.edit({ ...app.household.player, locale: 'pl' });
  await app.household.add('Mum');
  await click(/^Family Night/);
  await setLevel('Ola', 'early');
  await screen.findByText('Fair play');
  expect(app.household.roster.players[0].level).toBe('early');
  await click('Start the match');
  await screen.findByText('Language: Polski');
  expect(matchIn(app).word.drawn.list.id).toBe('children-pl');

  const key = [...'ABCDEFGHIJL'].find((name) => !screen.queryByRole('button', { name }));
  await press(key);
  expect(news()).toBe(`${key} is not one of your keys. Pick one that you can see.`);
});

it('keeps a bad guess at a number in the entry, and offers the same line-up again', async () => {
  const { app } = await openApp({ player: 'Mia', game: 'party' });
  await fireEvent.click(screen.getByRole('radio', { name: 'Numbers' }));
  await screen.findByRole('radiogroup', { name: 'How many rounds? About 3 min' });
  await click('Start the match');
  const { id, seats, number } = matchIn(app);
  await guess('112');
  expect(textOf('alert')).toContain('A digit is repeated');
  expect(screen.getByLabelText('Your guess')).toHaveProperty('value', '112');
  await guess(number.secret);
  expect(textOf('list', 'Highlights')).toContain(`Found the number ${number.secret}.`);
  await waitFor(async () => {
    await click('Play again');
    expect(matchIn(app).id).not.toBe(id);
  });
  expect(matchIn(app).seats).toEqual(seats);
});

it('opens its help on numbers when numbers are chosen', async () => {
  await openApp({ game: 'party', player: 'Mia' });
  const firstPages = [];
  for (const name of ['Numbers', 'Words']) {
    await fireEvent.click(await screen.findByRole('radio', { name }));
    await press('F1');
    firstPages.push(document.querySelector('#help-title')?.textContent);
    await press('F3');
  }
  expect(firstPages).toEqual(['Numbers', 'How to play']);
});

// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, click, fill, news, openApp, press, textOf } from '../../shell/test-app';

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
  await click(/^Party Hangman/, 'Start the match');
  await fill('Secret word', 'banana');
  await click('Hide it and play');
  await press('a');
  await app.household.remove(app.household.player.id);
  await app.household.edit({ ...leo, name: 'Leonard' });
  await waitFor(() => expect(textOf('list', 'Scoreboard')).toMatch(/Leonard 0.*Mia 3/));

  await openApp({}, folder);
  expect((await button(/^Party Hangman/)).textContent).toContain('Continue');
  await click(/^Party Hangman/, 'Another match', 'Start the match', 'End the match', 'End it');
  await click('Waiting matches', /^Continue with Leonard and Mia/);
  expect(textOf('list', 'Scoreboard')).toMatch(/Leonard 0.*Mia 3/);
});

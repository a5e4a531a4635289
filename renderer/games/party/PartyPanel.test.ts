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

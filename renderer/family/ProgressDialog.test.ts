// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { click, guess, openApp, textOf } from '../shell/test-app';

const pick = (name: string) =>
  fireEvent.click(screen.getByRole('dialog').querySelector(`[aria-label=${name}]`));

it('sums up only the games that a player has played, with the details a click away', async () => {
  const { app } = await openApp({ player: 'Leo' });
  await app.household.pickOrAdd('Mia');
  await click(/^You Guess It/);
  await guess(app.household.saveOf('guess-it').game.secret);
  await click('Home', 'Progress');
  await screen.findByText('Games won: 1 of 1.');
  expect(textOf('list', 'Games')).toBe('You Guess It Games won: 1 of 1.');
  expect(textOf('dialog')).not.toMatch(/streak/i);

  await click(/Games won/);
  await waitFor(() => expect(textOf('dialog', 'Mia: You Guess It')).toContain('1 Best streak'));
  await click('Back to “Progress”');
  await pick('Leo');
  await screen.findByText(/^Nothing here yet/);
  expect(screen.queryByRole('list', { name: 'Games' })).toBeNull();
});

// @vitest-environment happy-dom
import { screen } from '@testing-library/svelte';
import { tick } from 'svelte';
import { expect, it } from 'vitest';
import { click, openApp, press } from './test-app';

const cardCount = () => screen.getAllByRole('menuitem').length;

async function openForEarlyReader() {
  const { app } = await openApp({ player: 'Mia' });
  await app.household.edit({ ...app.household.player, level: 'early' });
  await tick();
  return app;
}

it('gives an Early reader three cards, and all of them until asked or someone else has played', async () => {
  const { household } = await openForEarlyReader();
  const mia = household.player.id;
  const counts = [];
  for (const step of [
    () => click('All games'),
    () => click('Back to the picture games'),
    () => click('All games'),
    () => household.pickOrAdd('Dad'),
    () => household.select(mia),
  ]) {
    await step().then(tick);
    counts.push(cardCount());
  }
  expect(counts).toEqual([7, 3, 7, 7, 3]);
});

it('lays the cards out in the order of their keys', async () => {
  await openApp();
  const keys = screen
    .getAllByRole('menuitem')
    .map((card) => card.getAttribute('aria-keyshortcuts'));
  expect(keys.join('')).toBe('1234567');
});

it('keeps the keys of the cards that are put away, on Home alone', async () => {
  const { navigation } = await openForEarlyReader();
  const opened = [];
  for (const key of '1234567') {
    await press(key);
    await press('3');
    opened.push(navigation.screen);
    await press('F3');
  }
  expect(opened.join(' ')).toBe('guess-it bagels hangman first-words party spelling safes');
});

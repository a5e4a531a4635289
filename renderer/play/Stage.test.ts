// @vitest-environment happy-dom
import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { drawn } from '../../shared/testing';
import { button, click, openApp, press, textOf } from '../shell/test-app';

const spelledOut = () =>
  screen.getByRole('group', { name: 'Word' }).querySelector('.unseen').textContent;
const missed = () =>
  within(screen.getByRole('list', { name: 'Missed letters' }))
    .queryAllByRole('listitem')
    .map((item) => item.textContent);

async function openWord(word: string, language = 'en', clue?: string) {
  const { app } = await openApp({ player: 'Mia', game: 'hangman' });
  const plain = drawn(word, language);
  const entry = { ...plain.entry, ...(clue && { clue }) };
  app.household.play('hangman', { type: 'start', track: 'game', drawn: { ...plain, entry } });
  await click('Continue Game');
  await screen.findByRole('group', { name: 'Keyboard' });
}

it('shows a right letter everywhere, with its accents, and signs from the start', async () => {
  await openWord("l'été", 'fr');
  expect(spelledOut()).toBe("blank, ', blank, blank, blank");
  await press('e');
  expect(spelledOut()).toBe("blank, ', É, blank, É");
  await button('E, found');
});

it('spends a key on the screen, so that a second click is no second miss', async () => {
  await openWord('cat');
  await click('Z', 'Z, missed');
  expect(missed()).toEqual(['Z']);
  expect(textOf('region', 'Misses')).toContain('10 misses left');
});

it('takes only a deliberate letter as a guess', async () => {
  await openWord('cat');
  for (const key of ['7', '?', ' ', 'Dead', 'ж']) await press(key);
  await press('x', { ctrlKey: true });
  await press('y', { isComposing: true });
  await press('q');
  expect(missed()).toEqual(['Q']);
});

it('does not guess a bare letter whose accent was typed on a button', async () => {
  await openWord('niño', 'es');
  (await button('Show a letter')).focus();
  await press('Dead');
  await press('n');
  expect(spelledOut()).toBe('blank, blank, blank, blank');
  await press('n');
  expect(spelledOut()).toBe('N, blank, blank, blank');
});

it('keeps a clue back until it is asked for, and charges nothing for it', async () => {
  await openWord('cat', 'en', 'It purrs');
  expect(screen.queryAllByText(/It purrs/)).toEqual([]);
  await click('Clue');
  await screen.findAllByText(/It purrs/);
  expect(textOf('region', 'Misses')).toContain('11 misses left');
});

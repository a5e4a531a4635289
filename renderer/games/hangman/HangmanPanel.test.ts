// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { drawn } from '../../../shared/testing';
import { button, click, fill, news, openApp, press } from '../../shell/test-app';
import { AppState } from '../../state/app.svelte';

async function solveOneWord(app: AppState) {
  await click('New/First Game');
  await screen.findByRole('group', { name: 'Keyboard' });
  const { word } = app.household.saveOf('hangman').game?.word.drawn.entry ?? { word: '' };
  for (const letter of word) await press(letter);
  await waitFor(async () =>
    expect((await button('Menu')).getAttribute('aria-disabled')).toBeNull(),
  );
  await click('Menu');
}

it("shows the next player their own news, and not the last one's score", async () => {
  const { app } = await openApp({ player: 'Sam', game: 'hangman' });
  await app.household.add('Mia');
  await solveOneWord(app);
  await screen.findByText(/Your score: 1 word tried, 100% solved\. That is number 1/);
  await click('New Player', 'Sam');
  await screen.findByText('Ready? Press A for a new game.');
});

it('asks a guest their name, and then starts the game', async () => {
  await openApp({ game: 'hangman' });
  await click('New/First Game');
  await fill('Your name', 'Mia');
  await click('OK');
  await screen.findByRole('group', { name: 'Keyboard' });
});

it('does not open a game whose word arrives after the player has gone Home', async () => {
  const { app } = await openApp({ player: 'Mia', game: 'hangman' });
  void press('a');
  app.navigation.show('home');
  await waitFor(() => expect(app.household.saveOf('hangman').game).not.toBeNull());
  expect(app.navigation.run).toMatchObject({ screen: 'home', view: null });
});

it('moves through the Options Menu by the arrow keys, and round its ends', async () => {
  await openApp({ player: 'Mia', game: 'hangman' });
  await waitFor(async () => expect(document.activeElement).toBe(await button('New/First Game')));
  const reached = [];
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowRight', 'End', 'Home']) {
    await press(key);
    reached.push(document.activeElement?.getAttribute('aria-keyshortcuts'));
  }
  expect(reached.join('')).toBe('IABIA');
});

it('asks for voices only when a word is wanted, and says a practised word in its own language', async () => {
  const voices = ['af', 'fr-BE', 'fr-FR'].map((lang) => ({
    lang,
    localService: true,
    default: lang === 'af',
  }));
  const system = {
    getVoices: vi.fn(() => voices),
    addEventListener: vi.fn(),
    cancel: vi.fn(),
    speak: vi.fn(),
  };
  vi.stubGlobal('speechSynthesis', system);
  vi.stubGlobal('SpeechSynthesisUtterance', function (text: string) {
    return { text };
  });
  const { app } = await openApp({ player: 'Mia', game: 'hangman' });
  const french = { ...drawn('chat', 'fr'), list: { id: 'french', name: null } };
  app.household.play('hangman', { type: 'start', track: 'practice', drawn: french });
  app.navigation.show('hangman', 'practice');
  await button('Say it');
  expect([system.getVoices.mock.calls, system.addEventListener.mock.calls]).toEqual([[], []]);

  await click('Say it');
  await waitFor(() =>
    expect(system.speak.mock.calls).toMatchObject([[{ text: 'chat', voice: { lang: 'fr-FR' } }]]),
  );
  expect(app.household.saveOf('hangman').practice?.word.helped).toBe(true);
});

it('says why a letter of another alphabet does nothing, until the next guess', async () => {
  await openApp({ player: 'Mia', game: 'hangman' });
  await click('New/First Game');
  await screen.findByRole('application');
  await press('ק');
  expect(news()).toMatch(/^ק is not in this word’s alphabet/);
  await press('e');
  expect(news()).toMatch(/^(Yes|There is no E)/);
});

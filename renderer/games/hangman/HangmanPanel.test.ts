// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { addList } from '../../../electron/lists/test-home';
import { drawn, valueOf } from '../../../shared/testing';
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
    speak: vi.fn((utterance) => utterance.onstart()),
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

it('practises a missed word as its list now has it, and never reopens on a finished one', async () => {
  const { app, data } = await openApp({ player: 'Mia' });
  const id = await addList(data.lists, 'Week', 'beleive');
  await app.lists.playIn('hangman', valueOf(await data.lists.library.summary(id)));
  const inPractice = () => app.household.saveOf('hangman').practice?.word;
  const miss = async () => {
    await screen.findByRole('group', { name: 'Keyboard' });
    for (const letter of 'acdfghjkmno') await press(letter);
    await press('Escape');
  };
  await click('New/First Game');
  await miss();
  await click('Practice missed words (1)');
  await miss();
  await app.ask('saveList', { id, name: 'Week', text: 'believe', corrected: ['BELEIVE'] });
  await click('Practice missed words (1)');
  await screen.findByRole('group', { name: 'Keyboard' });
  expect(inPractice()).toMatchObject({ drawn: { entry: { word: 'BELIEVE' } }, missed: [] });

  await app.ask('saveList', { id, name: 'Week', text: 'owl', corrected: [] });
  expect(await app.ask('wordsToPractise', { edition: 'hangman' })).toEqual([]);
});

it('does not count a word that came round again as missed when the game is left', async () => {
  const { app } = await openApp({ player: 'Mia' });
  const play = (action) => app.household.play('hangman', { track: 'game', ...action });
  play({ type: 'start', drawn: drawn('a') });
  for (const action of [
    { type: 'guess', key: 'A' },
    { type: 'nextWord', drawn: drawn('a') },
    { type: 'guess', key: 'Z' },
  ])
    play(action);
  expect(play({ type: 'end' }).finished).toMatchObject([{ tried: 1, solved: 1 }]);
});

it('asks before a new game ends a paused one', async () => {
  const { app } = await openApp({ player: 'Mia', game: 'hangman' });
  app.household.play('hangman', { type: 'start', track: 'game', drawn: drawn('cat') });
  const { game } = app.household.play('hangman', { type: 'guess', track: 'game', key: 'C' }).save;
  await click('New/First Game', 'Keep it');
  expect(app.household.saveOf('hangman').game).toBe(game);
  await click('New/First Game', 'Start a new game');
  await waitFor(() => expect(app.household.saveOf('hangman').game?.id).not.toBe(game?.id));
});

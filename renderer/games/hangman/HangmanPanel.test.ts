// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, click, fill, openApp, press } from '../../shell/test-app';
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

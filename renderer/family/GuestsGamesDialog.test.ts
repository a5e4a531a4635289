// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { historyIds, play, TestFolder, won } from '../../electron/data/test-folder';
import { wholeList } from '../../shared/words/types';
import { click, fill, guess, openApp } from '../shell/test-app';

function afterAGuest() {
  const folder = new TestFolder();
  play(folder.start(), 'one', won('a'));
  return folder;
}

async function giveName(launch, ...buttons) {
  const opened = await openApp(launch, afterAGuest());
  await click(...buttons);
  await fill('Your name', 'Mia');
  await click('OK');
  return opened;
}

const ROUTES = {
  Home: () => giveName({}, 'Add your name'),
  "Hangman's New Player": () => giveName({ game: 'hangman' }, 'New Player'),
  "Hangman's first game": () => giveName({ game: 'hangman' }, 'New/First Game'),
  '--player': () => openApp({ player: 'Mia' }, afterAGuest()),
  'editing the guest': async () => {
    const opened = await openApp({}, afterAGuest());
    void opened.app.household.edit({ ...opened.app.household.player, name: 'Mia' });
    return opened;
  },
};

const whoHasWhat = ({ family }) =>
  family.roster.players.map(({ id, name }) => `${name}:${historyIds(family, id)}`);

describe.each(Object.entries(ROUTES))('a name given by %s', (_, route) => {
  it.each([
    ['Yes, take them', ['Mia:a']],
    ['No, start afresh', ['null:a', 'Mia:']],
  ])("waits for an answer about the guest's games: %s", async (answer, expected) => {
    const { app, data } = await route();
    await screen.findByText(/Do their stickers and games belong to .?Mia/);
    expect(whoHasWhat(data)).toEqual(['null:a']);
    await click(answer);
    await waitFor(() => expect(app.household.player.name).toBe('Mia'));
    expect(whoHasWhat(data)).toEqual(expected);
  });
});

it('changes nothing when the question is closed, and still opens the game', async () => {
  const { app, data } = await openApp({ player: 'Mia', game: 'bagels' }, afterAGuest());
  await click('Close');
  await screen.findByLabelText('Your guess');
  expect([whoHasWhat(data), app.dialogs.top]).toEqual([['null:a'], undefined]);
});

it('asks about a game in progress, but not about one that was only looked at', async () => {
  const { app } = await openApp({ game: 'bagels' });
  await app.household.add('Mia');
  expect(app.household.roster.players).toMatchObject([{ id: 'first', name: 'Mia' }]);

  const second = await openApp({ game: 'guess-it' });
  await guess('0123');
  void second.app.household.add('Mia');
  await screen.findByText('Whose stickers and games?');
});

it("starts a new player's first game with the words that were on the menu", async () => {
  const { app } = await openApp({ game: 'hangman' }, afterAGuest());
  app.household.play('hangman', {
    type: 'chooseWords',
    choice: { ...wholeList('hangman'), longest: 3 },
  });
  await click('New/First Game', 'OK', 'No, start afresh');
  await screen.findByRole('group', { name: 'Keyboard' });
  expect(app.household.saveOf('hangman').game.choice.longest).toBe(3);
});

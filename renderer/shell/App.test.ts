// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Lazy } from '../widgets/lazy.svelte';
import * as views from './games';
import { button, click, loaded, openApp, press, textOf } from './test-app';

/** Clicks one element and then another, as the halves of a double click. */
async function doubleClick(
  first: HTMLElement,
  second: () => Promise<HTMLElement> = async () => first,
) {
  for (const [detail, find] of [
    [1, async () => first],
    [2, second],
  ] as const) {
    const target = await find();
    await fireEvent.mouseDown(target, { detail });
    await fireEvent.click(target, { detail });
  }
}

describe('one gesture', () => {
  it('does not reach what its first click brought up, even a key that repeats', async () => {
    await openApp();
    await doubleClick(await button(/^You Guess It/), () => button('7'));
    expect(screen.getByLabelText('Your guess')).toHaveProperty('value', '');
  });

  it('types twice on a key', async () => {
    await openApp({ game: 'guess-it' });
    await doubleClick(await button('7'));
    expect(screen.getByLabelText('Your guess')).toHaveProperty('value', '77');
  });

  it('types no more digits on the keypad than the number has', async () => {
    await openApp({ game: 'guess-it' });
    await click(...'12345');
    expect(screen.getByLabelText('Your guess')).toHaveProperty('value', '1234');
  });

  it('copies a list once', async () => {
    const { asked } = await openApp();
    await click('Word lists');
    await doubleClick(await button('Copy'));
    await screen.findByText(/was copied/);
    expect(asked.filter((name) => name === 'copyList')).toHaveLength(1);
  });

  it('repeats a held key only in the field where it went down', async () => {
    await openApp();
    await press('1');
    await waitFor(() => expect(document.activeElement).toBe(screen.getByLabelText('Your guess')));
    expect(await press('1', { repeat: true })).toBe(false);
    await press('Backspace');
    expect(await press('Backspace', { repeat: true })).toBe(true);
    expect(await press('Enter', { repeat: true })).toBe(false);
  });
});

describe('a room that is still on the disk', () => {
  function unload(id: keyof typeof views, before: () => Promise<unknown>) {
    const { room } = views[id];
    Object.assign(views[id], { room: new Lazy(() => before().then<unknown>(room.fetch)) });
    onTestFinished(() => void Object.assign(views[id], { room }));
  }

  function holdBack(id: keyof typeof views) {
    let release = () => {};
    unload(id, () => new Promise<void>((resolve) => (release = resolve)));
    return () => (release(), loaded());
  }

  async function type(...keys: string[]) {
    for (const key of keys) await fireEvent.keyDown(document.activeElement as Element, { key });
  }

  it('leaves Home as it is until it comes, and then gets the keys typed meanwhile', async () => {
    const { app } = await openApp({ player: 'Mia' });
    const release = holdBack('hangman');
    await type('3', '2', 'a');
    expect(app.navigation.screen).toBe('home');
    expect(textOf('heading')).toBe('Guesswork');
    await release();
    await waitFor(() => expect(app.household.saveOf('hangman').game).not.toBeNull());
    expect(app.navigation.screen).toBe('hangman');
  });

  it('takes F3 as the way back, and not as Exit', async () => {
    const { app, asked } = await openApp();
    const release = holdBack('safes');
    await type('7', 'F3');
    await release();
    await waitFor(() => expect(app.navigation.lastGame).toBe('safes'));
    expect(asked).not.toContain('quit');
  });

  it('gives way to a game that was chosen after it', async () => {
    const { app } = await openApp();
    const release = holdBack('safes');
    app.navigation.show('safes');
    app.navigation.show('bagels');
    await waitFor(() => expect(app.navigation.screen).toBe('bagels'));
    await release();
    expect(app.navigation.screen).toBe('bagels');
  });

  it('says so if it cannot be loaded, and the other games still open', async () => {
    const { app } = await openApp();
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    unload('safes', () => Promise.reject(new Error('No such file')));
    await press('7');
    expect(textOf('alert')).toContain('could not be loaded');
    await press('2');
    expect(app.navigation.screen).toBe('bagels');
  });
});

it('asks the main process one thing before it shows Home, and for no second catalogue', async () => {
  const { asked } = await openApp();
  expect(asked).toEqual(['start', 'updateMenu']);
});

it('keeps Home behind a game, where it takes no key and keeps no dialog', async () => {
  const { app } = await openApp();
  const card = await button(/^Safes/);
  await click('Progress');
  app.navigation.show('safes');
  await loaded();
  await press('2');
  expect([app.navigation.screen, app.dialogs.top]).toEqual(['safes', undefined]);
  expect(screen.queryByRole('menuitem', { name: /^Safes/ })).toBeNull();
  await press('F3');
  await waitFor(() => expect(document.activeElement).toBe(card));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('warns of unsaved files on Exit, and stays unless told otherwise', async () => {
  const { send, asked } = await openApp();
  send('unsaved', ['window.json']);
  await waitFor(async () => expect(document.activeElement).toBe(await button('Stay')));
  expect(textOf('dialog')).toContain('The latest changes to window.json are not saved');
  await click('Stay');
  expect(asked).not.toContain('quitUnsaved');
  send('unsaved', ['window.json']);
  await click('Exit anyway');
  expect(asked).toContain('quitUnsaved');
});

it('says so when a request fails, and only mentions a move that could not be saved', async () => {
  const { app, handlers } = await openApp();
  handlers.saveGames = handlers.exportBackup = () => Promise.reject(new Error('No such folder'));
  await click(/^You Guess It/);
  await screen.findByText(/That move could not be saved/);
  expect(screen.queryByRole('dialog')).toBeNull();
  await expect(app.ask('exportBackup')).rejects.toThrow();
  expect((await screen.findByRole('dialog')).textContent).toContain('No such folder');
});

it('leaves nothing of a game for a screen reader to find on Home', async () => {
  const spoken = () => document.querySelector('p.unseen[aria-live]')?.textContent;
  await openApp({ game: 'guess-it' });
  await screen.findByLabelText('Your guess');
  await press('ArrowUp');
  expect(spoken()).not.toBe('');
  await press('F3');
  expect(spoken()).toBe('');
  // Hangman is silent until asked, which is no news.
  await press('3');
  expect(spoken()).toBe('');
});

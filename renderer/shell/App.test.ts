// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { button, click, openApp, press, textOf } from './test-app';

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

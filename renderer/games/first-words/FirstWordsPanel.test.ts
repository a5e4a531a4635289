// @vitest-environment happy-dom
import { fireEvent, screen, within } from '@testing-library/svelte';
import { flushSync } from 'svelte';
import { expect, it, vi } from 'vitest';
import { accept } from '../../../shared/base/result';
import { drawn } from '../../../shared/testing';
import { button, click, openApp, press, textOf } from '../../shell/test-app';

it('says the word when it appears and when sound comes on, and for no other setting', async () => {
  const { app, handlers } = await openApp();
  handlers.childrensSteps = () => accept([[drawn('cat', 'en')]]);
  const prepare = vi.spyOn(app.speech, 'prepare').mockResolvedValue(accept(() => undefined));
  app.settings.change({ sound: true });
  app.navigation.show('first-words');
  await screen.findByRole('group', { name: 'Keyboard' });

  const saidSoFar = [{ volume: 20 }, { sound: false }, { sound: true }].map((change) => {
    flushSync(() => app.settings.change(change));
    return prepare.mock.calls.length;
  });
  expect(saidSoFar).toEqual([1, 1, 2]);
});

async function startWith(written: string, language: string) {
  const opened = await openApp();
  const word = drawn(written, language);
  const entry = { ...word.entry, written, picture: '🐱' };
  opened.handlers.childrensSteps = () => accept([[{ ...word, entry }]]);
  opened.app.settings.change({ sound: false });
  opened.app.navigation.show('first-words');
  await screen.findByRole('group', { name: 'Keyboard' });
  return opened;
}

const drawnIn = (selector: string) =>
  screen.getByRole('group', { name: 'Word' }).querySelector(selector).textContent;

it('keeps the capital of a German noun, and has it on the key', async () => {
  await startWith('Hut', 'de');
  expect(drawnIn('.tiles').replace(/\s/g, '')).toBe('Hut');
  expect((await button('h')).textContent.trim()).toBe('Hh');
});

it('writes an Arabic word with nothing between its letters', async () => {
  await startWith('فيل', 'ar');
  expect(drawnIn('p[lang=ar]')).toBe('فيل');
});

it('tells a parent what is known, and no streak', async () => {
  const { app } = await startWith('cat', 'en');
  await click('c', 'a', 't');
  app.navigation.show('home');
  await click('Progress');
  await click(/^First Words.*Has made 1 word so far/);
  await screen.findByRole('list', { name: 'Words matched' });
  expect(textOf('list', 'Words matched')).toBe('cat');
  expect(textOf('dialog')).not.toMatch(/streak/i);
});

it('puts a sticker in a scene, says its word, and moves and removes it by keyboard', async () => {
  const { app, data } = await startWith('cat', 'en');
  await click('c', 'a', 't', 'Sticker album');
  const prepare = vi
    .spyOn(app.speech, 'prepare')
    .mockResolvedValue(accept(async () => accept(undefined)));
  await fireEvent.click(await screen.findByRole('radio', { name: 'In space' }));
  flushSync(() => app.settings.change({ sound: true }));
  await click('cat');
  expect(prepare).toHaveBeenLastCalledWith({ text: 'cat', language: 'en' });

  const stored = () => data.family.savesOf(app.household.player.id)['first-words'].scenes;
  within(screen.getByRole('group', { name: 'In space' }))
    .getByRole('button')
    .focus();
  for (const key of ['ArrowLeft', 'ArrowUp']) await press(key);
  expect(stored()).toMatchObject([{ scene: 'space', x: 46, y: 58 }]);
  await press('Delete');
  expect(stored()).toEqual([]);
});

// @vitest-environment happy-dom
import { screen } from '@testing-library/svelte';
import { flushSync } from 'svelte';
import { expect, it, vi } from 'vitest';
import { accept } from '../../../shared/base/result';
import { drawn } from '../../../shared/testing';
import { openApp } from '../../shell/test-app';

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

// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, click, openApp, press, textOf } from '../shell/test-app';

const expectTheme = (theme: string) =>
  waitFor(() => expect(document.documentElement.dataset.theme).toBe(theme));

it('keeps a theme to the player who chose it, through an edit and a restart', async () => {
  const { app, folder } = await openApp({ player: 'Dad' });
  await click(/Settings$/);
  expect(textOf('radiogroup', 'Theme for Dad')).toContain('1994');
  await fireEvent.click(screen.getByRole('radio', { name: '1994' }));
  await expectTheme('1994');
  await click('Close', 'Players', /^Edit/, 'Save');
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Save' })).toBeNull());
  await app.household.pickOrAdd('Mia');
  await expectTheme('light');
  await openApp({ player: 'Dad' }, folder);
  await expectTheme('1994');
});

it('gives its place to a dialog that it opens, which leads back to it', async () => {
  await openApp();
  await click(/Settings$/);
  const opener = await button('Backup');
  opener.focus();
  await click('Backup');
  await press('F1');
  const titles = [];
  for (const way of ['Back to “Backup”', 'Back to “Settings”']) {
    titles.push(screen.getByRole('dialog').querySelector('h2')?.textContent);
    await click(way);
  }
  expect(titles).toEqual(['Help', 'Backup']);
  expect(screen.getByRole('dialog', { name: 'Settings' }).contains(opener)).toBe(true);
  expect(document.activeElement).toBe(opener);
});

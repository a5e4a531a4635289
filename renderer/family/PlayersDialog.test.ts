// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { MIA, summary, TestFolder } from '../../electron/data/test-folder';
import { namesOf } from '../../shared/players/roster';
import { button, click, fill, openApp } from '../shell/test-app';

const alert = async () => (await screen.findByRole('alert')).textContent;

it('refuses to clear a name, or to add one that exists', async () => {
  const { app } = await openApp({ player: 'Mia' });
  await app.household.add('Sam');
  await click('Players', 'Edit Mia');
  await fill('Name', '');
  await click('Save');
  expect(await alert()).toContain('A player needs a name');
  await click('Cancel', 'Add a player');
  await fill('Your name', 'mia');
  await click('OK');
  expect(await alert()).toContain('There is already a player called mia');
  expect([namesOf(app.household.roster.players), app.household.player.name]).toEqual([
    ['Mia', 'Sam'],
    'Sam',
  ]);
});

it('keeps a player by default, and brings back even the only one after a restart', async () => {
  const folder = new TestFolder();
  folder.withMia();
  await openApp({}, folder);
  await click('Players', 'Remove Mia');
  await waitFor(async () => expect(document.activeElement).toBe(await button('Keep')));
  await click('Remove');
  await button('Bring back Mia');

  const { app, data } = await openApp({}, folder);
  await click('Players', 'Bring back Mia');
  await waitFor(() => expect(app.household.player.name).toBe('Mia'));
  expect(summary(data)).toEqual(MIA);
});

it('asks before Back drops what was changed about a player', async () => {
  const { app } = await openApp({ player: 'Leo' });
  await click('Players', /^Edit/);
  await fill('Name', 'Leon');
  await click('Back to “Players”', 'Keep editing');
  expect(screen.getByLabelText('Name')).toHaveProperty('value', 'Leon');
  await click('Back to “Players”', 'Drop the changes');
  screen.getByRole('dialog', { name: 'Players' });
  expect(app.household.player.name).toBe('Leo');
});

// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeBackup } from '../../electron/backup/backup';
import { BACKUP_JOBS } from '../../electron/backup/jobs';
import { backupHandlers } from '../../electron/bridge/backup-handlers';
import { NOW, TestFolder } from '../../electron/data/test-folder';
import { perform } from '../shell/commands';
import { click, openApp, press } from '../shell/test-app';

/** Sam is playing, and the file is a backup of Mia. Writing a backup takes until `finish`. */
async function openBackups() {
  const opened = await openApp({ player: 'Sam' });
  const { data, folder, handlers, send } = opened;
  const path = folder.outside('family.json');
  await writeBackup(new TestFolder().withMia(), path, NOW);
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  const runJob = async (job, input) => {
    if (job === 'pack') await slow;
    return BACKUP_JOBS[job](input);
  };
  const dialogs = { open: async () => path, save: async () => path };
  const [messenger, exitGuard] = [{ send }, { waitFor: () => {} }];
  Object.assign(
    handlers,
    backupHandlers({ data, dialogs, messenger, exitGuard, runJob, t: folder.t }),
  );
  await click(/Settings/, 'Backup');
  return { ...opened, finish };
}

const shown = (text) => waitFor(() => expect(document.body.textContent).toContain(text));

test.each([
  ['Cancel', () => click('Cancel')],
  ['Esc', () => press('Escape')],
  ['F3', (app) => perform(app, 'back')],
  ['closing every dialog', (app) => app.dialogs.closeAll()],
])('%s stops a restore that is under way, and says so', async (_, stop) => {
  const { app, data, folder, finish } = await openBackups();
  const before = folder.files();
  await click('Restore a backup…', 'Restore');
  await screen.findByRole('progressbar', { name: 'Restoring the backup…' });
  await stop(app);
  finish();
  await shown('The backup was not restored. Nothing was changed.');
  expect([app.household.player.name, data.family.roster.players[0].name]).toEqual(['Sam', 'Sam']);
  expect([folder.files(), existsSync(folder.path('restore-staging'))]).toEqual([before, false]);
});

test('a restore that is too late to stop is announced', async () => {
  const { app, handlers, finish } = await openBackups();
  handlers.cancelRestore = () => {};
  await click('Restore a backup…', 'Restore', 'Cancel');
  screen.getByRole('dialog', { name: 'Restore this backup?' });
  app.dialogs.closeAll();
  finish();
  await shown('The backup is restored.');
  expect(app.household.player.name).toBe('Mia');
});

test('a backup shows its progress, and goes on to say that it is saved after its dialog is closed', async () => {
  const { app, finish } = await openBackups();
  await click('Save a backup…');
  await screen.findByRole('progressbar', { name: 'Saving the backup…' });
  app.dialogs.closeAll();
  finish();
  await shown('Everything is saved in family.json.');
});

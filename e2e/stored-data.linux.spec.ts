import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { IS_ROOT } from '../scripts/setup/commands.mjs';
import { requireRuntime } from '../scripts/setup/electron.mjs';
import { expect, test, type Guesswork } from './support/app';
import { guess, guesses, status } from './support/play';
import { familyFiles, notices, useSampleFamily } from './support/stored';

const chmodAll = (app: Guesswork, mode: string) =>
  execFileSync('chmod', ['-R', mode, app.dataFolder]);

/** Root may write anywhere, so the app is started without that right. */
async function startBoundByPermissions(app: Guesswork, ...args: string[]) {
  const drop = IS_ROOT ? 'setpriv --bounding-set=-dac_override --inh-caps=-dac_override' : '';
  const script = `#!/bin/sh\nexec ${drop} "${requireRuntime().executable}" "$@"\n`;
  const executablePath = app.file('electron.sh', script);
  chmodSync(executablePath, 0o755);
  return app.startWith({ executablePath }, ...args);
}

/** Wins Mia's game of You Guess It while nothing can be saved, and then lets saving resume. */
async function playThroughTrouble(app: Guesswork, cause: string, mend: () => void) {
  const { page } = app;
  const saved = () => app.stored('players', 'first', 'games.json').saves['guess-it'].game;
  const { id, secret, guesses: earlier } = saved();
  await guess(page, secret);
  await expect(notices(page)).toContainText("Mia's games.json");
  await expect(notices(page)).toContainText(`not being saved. ${cause}. You can keep playing.`);
  await expect(guesses(page)).toHaveCount(earlier.length + 1);
  await expect(status(page)).toContainText(secret);
  expect(saved().guesses).toEqual(earlier);

  mend();
  await expect(notices(page)).toBeHidden();
  await app.settle();
  expect(saved().guesses).toEqual([...earlier, secret]);
  expect(familyFiles(app)['players/first/history.jsonl'].split(id)).toHaveLength(2);
}

// The sample is in an older format, and nothing is saved in a folder that could not be upgraded.
test.beforeEach(async ({ app }) => {
  useSampleFamily(app);
  await app.start();
  await app.electron.close();
});

test('in a read-only folder the app opens, play goes on, and saving resumes', async ({ app }) => {
  chmodAll(app, 'a-w');
  await startBoundByPermissions(app, '--game', 'guess-it');
  await playThroughTrouble(app, 'Permission was denied', () => chmodAll(app, 'u+w'));
});

test('on a full disk play goes on, and saving resumes', async ({ app }) => {
  const folder = join(app.dataFolder, 'players', 'first');
  const draft = join(folder, 'games.json.tmp');
  // Every write to /dev/full gives ENOSPC. The folder's mode keeps the app from tidying the link away.
  symlinkSync('/dev/full', draft);
  chmodSync(folder, 0o555);
  await startBoundByPermissions(app, '--game', 'guess-it');
  await playThroughTrouble(app, 'The disk is full', () => {
    chmodSync(folder, 0o755);
    rmSync(draft, { force: true });
  });
});

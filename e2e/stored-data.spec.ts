import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '../electron/storage/versions';
import { requireRuntime } from '../scripts/setup/electron.mjs';
import { expect, test, type Guesswork } from './support/app';
import { button, dialog, expectExit, goHome, guess, openGame } from './support/play';
import { familyFiles, notices, useSampleFamily } from './support/stored';

function launch(app: Guesswork, ...args: string[]) {
  const child = spawn(requireRuntime().executable, app.arguments(...args));
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  return child;
}

/** Reaches the page through the main process, because Playwright gives up on one that has crashed. */
const inPage = (app: Guesswork, code: string) =>
  app.inMain(
    ({ BrowserWindow }, script) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
    code,
  );

test('damaged settings are set aside with one sentence, and nothing is lost', async ({ app }) => {
  useSampleFamily(app);
  const { theme, ...settings } = app.stored('settings.json');
  truncateSync(join(app.dataFolder, 'settings.json'), 12);
  const page = await app.start();
  await expect(page.getByRole('alert')).toHaveText(
    'settings.json was damaged and has been set aside, so its last good copy has taken over.',
  );
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  expect(app.stored('settings.json')).toEqual({ ...settings, version: FORMAT_VERSION });
  expect(familyFiles(app)['settings.json.damaged-1']).toHaveLength(12);
  await button(notices(page), 'OK').click();
  await expect(notices(page)).toBeHidden();
});

test('a damaged Top Ten is set aside with one sentence, and nothing is lost', async ({ app }) => {
  useSampleFamily(app);
  app.file('data/top-ten.json', 'oops');
  const page = await app.start('--game', 'hangman');
  await expect(page.getByRole('alert')).toHaveText(
    'top-ten.json was damaged and has been set aside, so its last good copy has taken over.',
  );
  await button(page, /View Top Ten/).click();
  await expect(dialog(page, 'Top Ten')).toContainText('Mia');
  expect(familyFiles(app)['top-ten.json.damaged-1']).toContain('oops');
});

test('a crashed window reloads into the same game, still hushed', async ({ app }) => {
  useSampleFamily(app);
  const page = await app.start('/shhh');
  await openGame(page, 'Hangman');
  await button(page, /Continue Game/).click();
  await page.keyboard.press('q');
  await app.settle();
  const board = `document.querySelector('[role=group][aria-label=Word]')?.textContent`;
  const word = await inPage(app, board);
  expect(word).toBeTruthy();
  const games = app.stored('players', 'first', 'games.json');
  expect(games.saves.hangman.game.word.missed).toContain('Q');

  await app.inMain(async ({ BrowserWindow, Menu }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // The reloaded page has to be the one that takes this tick away again.
    Object.assign(Menu.getApplicationMenu()?.getMenuItemById('sound') ?? {}, { checked: true });
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  await expect.poll(() => inPage(app, board)).toBe(word);
  expect(app.stored('players', 'first', 'games.json')).toEqual(games);
  expect(app.stored('settings.json').sound).toBe(true);
  await expect
    .poll(() =>
      app.inMain(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('sound')?.checked),
    )
    .toBe(false);
});

test('a second launch hands its arguments to the one window', async ({ app }) => {
  const page = await app.start('--player', 'Mia');
  expect(await once(launch(app, '--game', 'bagels', '--player', 'Sam'), 'exit')).toEqual([0, null]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pico Fermi Bagels');
  await page.keyboard.press('F3');
  await expect(page.getByRole('radio', { name: 'Sam' })).toBeChecked();
  expect(app.electron.windows()).toHaveLength(1);
});

test('of two launches at once, one stays and does what both asked', async ({ app }) => {
  const both = ['Mia', 'Sam'].map((name) => launch(app, '--player', name));
  // Its output closes once Chromium's other processes, which write to the folder too, have gone.
  const exits = both.map((one) => once(one, 'close'));
  const isRunning = (one: ChildProcess) => one.exitCode === null && one.signalCode === null;
  // The copy is written last, and reading it cannot get in the way of the file itself.
  const roster = () => readFileSync(join(app.dataFolder, 'players.json.bak'), 'utf8');
  try {
    expect(await Promise.race(exits)).toEqual([0, null]);
    await expect(() =>
      expect(
        roster()
          .match(/Mia|Sam/g)
          ?.sort(),
      ).toEqual(['Mia', 'Sam']),
    ).toPass();
    expect(both.filter(isRunning)).toHaveLength(1);
  } finally {
    for (const one of both) one.kill();
    await Promise.all(exits);
  }
});

test('Exit warns of a file that cannot be written, while the others are saved', async ({ app }) => {
  const page = await app.start('--game', 'bagels');
  const path = join(app.dataFolder, 'window.json');
  const setSize = (width: number) =>
    app.inMain(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setSize(to, 620), width);
  await setSize(900);
  await expect.poll(() => existsSync(`${path}.bak`)).toBe(true);
  rmSync(path);
  mkdirSync(path);
  await setSize(850);
  await expect(notices(page)).toContainText('window.json is not being saved');
  await guess(page, '123');
  expect((await app.saves()).bagels.game.guesses).toEqual(['123']);
  await goHome(page);
  await page.keyboard.press('F3');
  await expect(dialog(page, 'Exit without saving?')).toContainText('window.json');
  await page.keyboard.press('Enter');
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expectExit(app, () => button(page, 'Exit anyway').click());
});

test('files deleted while the app runs are written again from memory', async ({ app }) => {
  useSampleFamily(app);
  const page = await app.start();
  for (const name of ['players.json', 'top-ten.json'].flatMap((one) => [one, `${one}.bak`]))
    rmSync(join(app.dataFolder, name));
  await expect(notices(page)).toContainText(/top-ten.json.*players.json.*written again/);
  await app.kill();
  expect(app.stored('players.json').players).toMatchObject([{ name: 'Mia' }, { name: 'Sam' }]);
  expect(app.stored('top-ten.json').hangman.entries).toHaveLength(1);
});

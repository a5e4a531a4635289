import { join } from 'node:path';
import { REQUESTS, type RequestName } from '../shared/bridge/contract';
import { emptySaves, withMatches } from '../shared/family/saves';
import { DEFAULT_SETTINGS } from '../shared/family/settings';
import { expect } from './support/app';
import { test } from './support/net-log';
import { familyFiles, useSampleFamily } from './support/stored';

test('a malformed message is refused on every request, and nothing is stored', async ({ app }) => {
  const games = { playerId: 'first', saves: withMatches(emptySaves(), []), finished: [] };
  const nearlyRight: [RequestName, unknown][] = [
    ['saveSettings', { ...DEFAULT_SETTINGS, volume: 101 }],
    ['saveGames', { ...games, playerId: '../first' }],
    ['saveGames', { ...games, saves: { ...games.saves, hangman: null } }],
    ['saveGames', { ...games, saves: { hangman: undefined } }],
    ['saveGames', { ...games, finished: [{ kind: 'score', id: 'a' }] }],
    ['addPlayer', { name: 'a'.repeat(1001) }],
    ['editPlayer', { id: 'first', name: 'Mia', avatar: 'none' }],
    ['removePlayer', { id: 'first', also: true }],
    ['eraseTopTen', { edition: '__proto__' }],
    ['openList', { from: 'dialog', path: app.file('words.txt', 'cat') }],
    ['openList', { from: 'drop', name: 'words.txt', bytes: 'cat' }],
    ['removeList', { id: '../players' }],
    ['exportBackup', { path: join(app.folder, 'backup.json') }],
  ];
  const malformed = [
    ...Object.entries(REQUESTS).flatMap(([name, { type }]) =>
      [
        null,
        7,
        'first',
        /undefined|optional/.test(type) ? {} : undefined,
        { id: 7, encoding: 7 },
      ].map((message) => [name, message] as const),
    ),
    ...nearlyRight,
  ];
  useSampleFamily(app);
  const page = await app.start();
  const before = familyFiles(app);
  const send = (messages: (readonly [string, unknown])[]) =>
    page.evaluate((all) => {
      const ask = window.guesswork.ask as (name: string, message: unknown) => Promise<unknown>;
      const refusal = (error: Error) => error.message.replace(/^.*Error: /, '');
      return Promise.all(all.map((one) => ask(...one).then(() => `Took ${one[0]}.`, refusal)));
    }, messages);

  expect(await send(malformed)).toEqual(
    malformed.map(([name]) => `Refused a malformed ${name} message.`),
  );
  expect(
    await send([
      ['constructor', undefined],
      ['saveGames', { ...games, playerId: 'nobody' }],
    ]),
  ).toEqual(['Refused an unknown message.', 'Refused a message about an unknown player.']);
  expect(familyFiles(app)).toEqual(before);

  expect(await send([['saveGames', games]])).toEqual(['Took saveGames.']);
  expect(familyFiles(app)).not.toEqual(before);
});

test('the window is locked down', async ({ app, server }) => {
  const page = await app.start();

  await test.step('it is sandboxed and isolated', async () => {
    const preferences = await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
    });
    expect(await page.evaluate(() => ['require', 'process'].filter((n) => n in window))).toEqual(
      [],
    );
    expect(await page.evaluate(() => Object.keys(window.guesswork))).toEqual(['ask', 'on']);
  });

  await test.step('its policy stops inline scripts and outside addresses', async () => {
    const violated = await page.evaluateHandle((url) => {
      const directives: string[] = [];
      document.addEventListener('securitypolicyviolation', (event) =>
        directives.push(event.effectiveDirective),
      );
      document.head.append(Object.assign(document.createElement('script'), { text: '0' }));
      new Image().src = url;
      fetch(url).catch(() => {});
      return directives;
    }, server.url);
    await expect
      .poll(async () => (await violated.jsonValue()).sort())
      .toEqual(['connect-src', 'img-src', 'script-src-elem']);
  });

  await test.step('a request from behind the page is blocked too', async () => {
    const request = app.inMain(({ net }, url) => net.fetch(url), server.url);
    await expect(request).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  });

  await test.step('permissions are denied', async () => {
    const answers = await page.evaluate(async () => [
      await Notification.requestPermission(),
      (await navigator.permissions.query({ name: 'camera' })).state,
    ]);
    expect(answers).toEqual(['denied', 'denied']);
  });

  await test.step('it opens no window and goes nowhere', async () => {
    expect(await page.evaluate((url) => window.open(url) === null, server.url)).toBe(true);
    const after = await app.inMain(async ({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const wasStopped = await new Promise((resolve) => {
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      });
      return { wasStopped, windows: BrowserWindow.getAllWindows().length };
    }, server.url);
    expect(after).toEqual({ wasStopped: true, windows: 1 });
  });

  expect(server.requests).toEqual([]);
});

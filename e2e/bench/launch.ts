import { chromium, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { SANDBOX_SWITCHES, requireRuntime } from '../../scripts/setup/electron.mjs';

/** Long enough for start-up to finish before the benchmark connects and competes with it. */
const HANDS_OFF_MS = 1500;

export const SCRATCH = mkdtempSync(join(tmpdir(), 'guesswork-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** The least that Electron can do: one window of the same size, with a word and a text field. */
export function bareApp() {
  const folder = join(SCRATCH, 'bare');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "name": "bare", "main": "main.js" }');
  writeFileSync(join(folder, 'index.html'), '<!doctype html><p>Hello</p><input autofocus>');
  writeFileSync(
    join(folder, 'main.js'),
    `const { app, BrowserWindow, session } = require('electron');
    app.whenReady().then(() => {
      session.defaultSession.setSpellCheckerLanguages([]);
      new BrowserWindow({ width: 1100, height: 760 }).loadFile('index.html');
    });`,
  );
  return folder;
}

export interface Running {
  page: Page;
  pid: number;
  /** From starting the process to the first frame with content. Home draws only once it takes input. */
  launchMs: number;
  dataFolder: string;
}

export async function withApp<T>(
  app: string,
  data: string,
  args: string[],
  use: (running: Running) => Promise<T>,
) {
  const dataFolder = join(SCRATCH, data);
  const switches = [
    ...SANDBOX_SWITCHES,
    '--remote-debugging-port=0',
    app,
    `--user-data-dir=${dataFolder}`,
  ];
  const startedAt = Date.now();
  const child = spawn(requireRuntime().executable, [...switches, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    await rest(HANDS_OFF_MS);
    const address = /ws:\/\/\S+/.exec(log)?.[0];
    if (!address || !child.pid) throw new Error(`The app did not start:\n${log}`);
    const browser = await chromium.connectOverCDP(address);
    const [page] = browser.contexts()[0].pages();
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    return await use({
      page,
      pid: child.pid,
      launchMs: (await painted.jsonValue()) - startedAt,
      dataFolder,
    });
  } finally {
    child.kill();
    await exited;
  }
}

import { chromium, expect, type Page } from '@playwright/test';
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
  pid: number;
  dataFolder: string;
  startedAt: number;
  /** What it has printed so far. */
  log(): string;
}

export interface Debugged extends Running {
  page: Page;
  /** From starting the process to the first frame with content. Home draws only once it takes input. */
  launchMs: number;
}

/** Runs an app with no debugger, which would add to its memory. */
export async function withApp<T>(
  app: string,
  data: string,
  args: string[],
  use: (running: Running) => Promise<T>,
) {
  const dataFolder = join(SCRATCH, data);
  const words = [...SANDBOX_SWITCHES, app, `--user-data-dir=${dataFolder}`, ...args];
  const startedAt = Date.now();
  const child = spawn(requireRuntime().executable, words, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  try {
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    await rest(HANDS_OFF_MS);
    if (!child.pid || child.exitCode !== null) throw new Error(`The app did not start:\n${log}`);
    return await use({ pid: child.pid, dataFolder, startedAt, log: () => log });
  } finally {
    child.kill();
    await exited;
  }
}

export function withPage<T>(
  app: string,
  data: string,
  args: string[],
  use: (debugged: Debugged) => Promise<T>,
) {
  return withApp(app, data, ['--remote-debugging-port=0', ...args], async (running) => {
    const address = () => /ws:\/\/\S+/.exec(running.log())?.[0] ?? '';
    await expect
      .poll(address, { message: 'The app offers a debugger', timeout: 20_000 })
      .not.toBe('');
    const [context] = (await chromium.connectOverCDP(address())).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    return use({ ...running, page, launchMs: (await painted.jsonValue()) - running.startedAt });
  });
}

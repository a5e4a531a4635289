import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import type * as Electron from 'electron';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PLAIN_LAUNCH } from '../../electron/launch/command-line';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { SANDBOX_SWITCHES, requireRuntime } from '../../scripts/setup/electron.mjs';
import { moveToOwnDesktop } from './desktop';

export { expect };

/** The real app, with a data folder of its own that outlasts restarts. */
export class Guesswork {
  /** Scratch space, and the folder that the app is started from. */
  readonly folder = mkdtempSync(join(tmpdir(), 'guesswork-'));
  readonly dataFolder = join(this.folder, 'data');
  readonly pageErrors: string[] = [];
  electron: ElectronApplication;
  page: Page;

  /** Stands in for the system's language, so that the tests read the same on any computer. */
  systemSwitches = ['--lang=en-US'];

  reducesMotion = false;

  constructor() {
    mkdirSync(this.dataFolder);
  }

  /** What follows the Electron executable on a command line. */
  arguments(...args: string[]) {
    const data = `--user-data-dir=${this.dataFolder}`;
    return [...SANDBOX_SWITCHES, ROOT, data, ...this.systemSwitches, ...args];
  }

  async start(...args: string[]) {
    return this.startWith({}, ...args);
  }

  async startWith(options: Parameters<typeof _electron.launch>[0], ...args: string[]) {
    this.electron = await _electron.launch({
      executablePath: requireRuntime().executable,
      args: this.arguments(...args),
      cwd: this.folder,
      ...options,
      env: {
        ...process.env,
        // On Linux the app finds no speech service and starts none, unless a test gives it one.
        SPEECHD_ADDRESS: `unix_socket:${join(this.folder, 'no-speech')}`,
        SPEECHD_CMD: '/bin/false',
        ...options.env,
      },
    });
    this.page = await this.electron.firstWindow();
    this.page.setDefaultTimeout(15_000);
    if (this.reducesMotion) await this.page.emulateMedia({ reducedMotion: 'reduce' });
    this.page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
    await this.page.locator('main').waitFor();
    return this.page;
  }

  /** For a command line that prints something and exits. */
  run(...args: string[]) {
    const options = { cwd: this.folder, encoding: 'utf8', timeout: 60_000 } as const;
    return spawnSync(requireRuntime().executable, this.arguments(...args), options);
  }

  /** What a second launch hands to the running app, without the cost of starting one. */
  async launchAgain(launch: Partial<typeof PLAIN_LAUNCH>) {
    await this.inMain(({ app }, sent) => void app.emit('second-instance', {}, [], '', sent), {
      ...PLAIN_LAUNCH,
      ...launch,
    });
  }

  async restart(...args: string[]) {
    await this.electron.close();
    return this.start(...args);
  }

  /**
   * Runs a function in the main process, once that is between tasks. Playwright's own call breaks
   * into whatever is running, and a garbage collection there can take its answer away.
   */
  inMain<Result, Argument>(
    action: (electron: typeof Electron, argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result> {
    return this.electron.evaluate(
      async (electron, call) => {
        await new Promise((resolve) => setImmediate(resolve));
        return globalThis.eval(`(${call.source})`)(electron, call.argument);
      },
      { source: String(action), argument },
    );
  }

  /** Messages are answered in order, so once this one is, every earlier move has been handled. */
  async settle() {
    await this.page.evaluate(() => window.guesswork.ask('topTen', { edition: 'hangman' }));
  }

  async kill() {
    await this.settle();
    const closed = this.electron.waitForEvent('close');
    await this.inMain(() => void setImmediate(() => process.kill(process.pid, 'SIGKILL'))).catch(
      () => {},
    );
    await closed;
  }

  /** Gives the page this size, even on a screen that is too small for such a window. */
  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
  }

  file(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  stored(...path: string[]) {
    return JSON.parse(readFileSync(join(this.dataFolder, ...path), 'utf8'));
  }

  /** The current player's games as they are on disk, which is how a test learns a secret. */
  async saves() {
    await this.settle();
    const { roster } = await this.page.evaluate(() => window.guesswork.ask('start'));
    return this.stored('players', roster.currentId, 'games.json').saves;
  }

  /** The party match that was played last. */
  async match() {
    await this.settle();
    return this.stored('matches.json').matches[0];
  }

  /** Answers the next native file dialog. One test drives the real one instead. */
  async chooseFile(path: string) {
    await this.inMain(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
  }

  async dispose() {
    await this.electron?.close().catch(() => {});
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{ app: Guesswork; reducesMotion: boolean }, { desktop: undefined }>(
  {
    reducesMotion: [false, { option: true }],
    // Two apps on one desktop would take the keyboard from each other.
    desktop: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use, { parallelIndex }) => {
        const end = parallelIndex > 0 ? await moveToOwnDesktop() : undefined;
        await use(undefined);
        end?.();
      },
      { scope: 'worker', auto: true },
    ],
    app: async ({ reducesMotion }, use) => {
      const app = new Guesswork();
      app.reducesMotion = reducesMotion;
      await use(app);
      await app.dispose();
      expect(app.pageErrors).toEqual([]);
    },
  },
);

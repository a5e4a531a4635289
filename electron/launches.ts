import { app, dialog } from 'electron';
import { existsSync, mkdtempSync, readlinkSync, rmdirSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { LaunchSchema, type Launch, type LaunchNews } from '../shared/bridge/launch';
import { PLAIN_LAUNCH, USAGE, playerArguments, readCommandLine } from './platform/command-line';

const BAD_ARGUMENT = 2;

function print(stream: 1 | 2, text: string): void {
  try {
    writeSync(stream, `${text}\n`);
  } catch {
    // Started from an icon, the app has nowhere to print.
  }
}

function finish(text: string, status: number): never {
  print(status === 0 ? 1 : 2, text);
  // A Windows app has no console, so a mistake in a shortcut would otherwise pass in silence.
  if (status !== 0 && process.platform === 'win32') dialog.showErrorBox('Guesswork', text);
  process.exit(status);
}

/** Exits here for --help, --version and a bad argument. */
export function readOwnLaunch(): Launch {
  const caller = { platform: process.platform, folder: process.cwd() };
  const read = readCommandLine(playerArguments(process.argv, !process.defaultApp), caller);
  if (!read.ok) finish(`guesswork: ${read.problem}\n\n${USAGE}`, BAD_ARGUMENT);
  if (read.value === 'help') finish(USAGE, 0);
  if (read.value === 'version') finish(`guesswork ${app.getVersion()}`, 0);
  const { listPath } = read.value;
  // The window says so too, and offers another list.
  if (listPath && !existsSync(listPath)) print(2, `guesswork: "${listPath}" does not exist.`);
  return read.value;
}

/** Tries it, because permissions say nothing of a full disk. */
function hasRoomIn(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'guesswork-')));
    return true;
  } catch {
    return false;
  }
}

/** Outside Windows, Chromium's lock is a link to "host-pid". */
function isLockHeld(dataFolder: string): boolean {
  try {
    const holder = Number(/\d+$/.exec(readlinkSync(join(dataFolder, 'SingletonLock')))?.[0]);
    // Signal 0 only asks whether the process is there.
    return holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

/** True when a running Guesswork has taken this launch over. */
export function handOver(launch: Launch): boolean {
  if (app.requestSingleInstanceLock(launch)) return false;
  // A lock that cannot be made is refused in the same way. Play then goes on without it.
  const dataFolder = app.getPath('userData');
  return isLockHeld(dataFolder) || [dataFolder, app.getPath('temp')].every(hasRoomIn);
}

/** Holds each launch until the window is ready to act on it. */
export class Launches {
  #waiting: Launch[];
  #listPath: string | null = null;

  constructor(first: Launch, onLater: () => void) {
    this.#waiting = [first];
    const add = (launch: Launch): void => {
      this.#waiting.push(launch);
      onLater();
    };
    // Chromium reorders a second launch's argv, so that launch sends its arguments parsed.
    app.on('second-instance', (_event, _argv, _folder, data) => {
      if (v.is(LaunchSchema, data)) add(data);
    });
    app.on('open-file', (event, listPath) => {
      event.preventDefault();
      add({ ...PLAIN_LAUNCH, game: 'hangman', listPath });
    });
  }

  get listPath(): string | null {
    return this.#listPath;
  }

  take(): LaunchNews[] {
    return this.#waiting.splice(0).map(({ listPath, ...launch }) => {
      this.#listPath = listPath ?? this.#listPath;
      return { ...launch, hasList: listPath !== null };
    });
  }
}

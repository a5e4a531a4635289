import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPath } from '../../../electron/lists/list-file';
import { NAMES, gamesPath } from '../../../electron/storage/layout';
import type { HangmanSave } from '../../../shared/games/hangman/state';
import type { TopTen } from '../../../shared/games/hangman/top-ten';
import { processesOfUser, readProc, threadsOf } from '../../processes';
import type { Account } from './account';
import { output } from './system';
import { until } from './waiting';

function readJson<T>(path: string): T | undefined {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** The fuses keep Playwright out of a release, so it is driven by keys and watched through its files. */
export class InstalledApp {
  /** What it has printed, for when a check fails. */
  log = '';
  readonly #dataFolder: string;
  #process: ChildProcess | undefined;

  constructor(private readonly account: Account) {
    this.#dataFolder = join(account.home, '.config/Guesswork');
  }

  get hangman(): HangmanSave | undefined {
    const roster = readJson<{ currentId: string }>(join(this.#dataFolder, NAMES.roster));
    const path = roster && gamesPath(this.#dataFolder, roster.currentId);
    return path ? readJson<{ saves: { hangman?: HangmanSave } }>(path)?.saves.hangman : undefined;
  }

  /** The id of Hangman's list, once that is one of the family's own. */
  get customList(): string | undefined {
    const id = this.hangman?.choice?.listId;
    return id && existsSync(listPath(join(this.#dataFolder, NAMES.lists), id)) ? id : undefined;
  }

  get topTen(): TopTen['entries'] {
    return (
      readJson<{ hangman: TopTen }>(join(this.#dataFolder, NAMES.topTen))?.hangman.entries ?? []
    );
  }

  /** Known by a thread, because a renderer may keep the command line of the zygote it came from. */
  get renderers(): number[] {
    return processesOfUser(this.account.uid).filter((pid) =>
      threadsOf(pid).some((thread) => readProc(thread, 'comm') === 'Compositor'),
    );
  }

  async start(...args: string[]): Promise<void> {
    this.#process = spawn('guesswork', args, { ...this.account.login(), detached: true });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.on('data', (text) => (this.log += text));
    }
    this.#process.on('error', (error) => (this.log += error.message));
    await until('its window has the keyboard', () => this.#hasKeyboard());
  }

  press(key: string): void {
    output('xdotool', ['key', key]);
  }

  /** Plays the chosen list's only word, from the Options Menu and back to it. */
  async play(word: string): Promise<void> {
    const scores = this.topTen.length;
    await this.#pressUntil('a', 'a game starts', () => this.hangman?.game);
    for (const letter of new Set(word)) {
      await this.#pressUntil(letter, `${letter} is found`, () =>
        this.hangman?.game?.word.found.some((found) => found.toLowerCase() === letter),
      );
    }
    await this.#pressUntil('m', 'the game ends', () => !this.hangman?.game);
    await until('the score is in the Top Ten', () => this.topTen.length > scores);
  }

  /** Exits from the Options Menu, and gives the exit status. */
  async exit(): Promise<number | null | undefined> {
    await this.#pressUntil('i', 'it exits', () => !this.#isRunning());
    return this.#process?.exitCode;
  }

  kill(): void {
    if (this.#process?.pid && this.#isRunning()) process.kill(-this.#process.pid, 'SIGKILL');
  }

  #isRunning(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  #hasKeyboard(): boolean {
    if (!this.#isRunning()) throw new Error('The app closed as it started.');
    try {
      return output('xdotool', ['getactivewindow', 'getwindowpid']) === String(this.#process?.pid);
    } catch {
      // No window is active yet.
      return false;
    }
  }

  #pressUntil(key: string, what: string, holds: () => unknown): Promise<void> {
    return until(what, holds, () => this.press(key));
  }
}

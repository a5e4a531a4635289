import type { Worker } from 'node:worker_threads';
import { EventEmitter } from 'node:events';
import Conf from 'conf';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { catalogueOf } from '../../scripts/messages/catalogues';
import type { Finished } from '../../shared/family/records';
import { emptySaves, type Saves } from '../../shared/family/saves';
import { DEFAULT_SETTINGS } from '../../shared/family/settings';
import type { NumberRecord } from '../../shared/games/numbers/state';
import type { Match } from '../../shared/games/party/state';
import type { Locale } from '../../shared/languages/locales';
import { createTranslator } from '../../shared/messages/translator';
import { addPlayer } from '../../shared/players/roster';
import { t, valueOf } from '../../shared/testing';
import { LIST_JOBS, type ListJobs } from '../lists/jobs';
import { TestHome } from '../lists/test-home';
import { Disk } from '../storage/disk';
import { DataFolder } from './data-folder';

export const NOW = new Date('2026-03-01T18:00:00Z');

export function won(id: string): NumberRecord {
  const rules = { game: 'guess-it', unique: false } as const;
  const how = { outcome: 'won', guesses: 5, helped: false } as const;
  return { kind: 'number', game: 'guess-it', id, rules, origin: 'random', code: null, ...how };
}

export function score(id: string, tried = 3): Finished {
  const list = { id: 'hangman', name: null };
  return { kind: 'score', game: 'hangman', id, tried, solved: tried, list, helped: false };
}

/** Games told apart by a label, which stands for the latest move. */
function savesAt(move: string, matches: Match[]): Saves {
  const saves = emptySaves();
  return { ...saves, party: { ...saves.party, lineUp: [{ playerId: null, name: move }], matches } };
}

export function play(data: DataFolder, move: string, ...finished: Finished[]): void {
  data.family.saveGames(
    data.family.roster.currentId,
    savesAt(move, data.family.matches),
    finished,
    NOW,
  );
}

export function welcome(data: DataFolder, name: string): string {
  data.family.changeRoster(valueOf(addPlayer(data.family.roster, name, [], Math.random)));
  return data.family.roster.currentId;
}

/** What a family would notice the loss of. */
export function summary({ family, settings, topTen }: DataFolder): object {
  family.findProblem();
  return {
    volume: settings.value.volume,
    players: family.roster.players.map(({ id, name }) => ({
      name,
      move: family.savesOf(id).party.lineUp?.[0]?.name,
      history: historyIds(family, id),
    })),
    topTen: topTen.of('hangman').entries.map(({ id }) => id),
  };
}

export function historyIds(family: DataFolder['family'], playerId = 'first'): string[] {
  const entries = family.historyOf(playerId).entries();
  return entries.map(({ played }) => played.id);
}

/** The summary of what `TestFolder.withMia` stores. */
export const MIA = {
  volume: 20,
  players: [{ name: 'Mia', move: 'two', history: ['a', 'b'] }],
  topTen: ['s'],
};

/** Does a list's jobs on this thread. A real worker takes a second to compile its source. */
function standInWorker(): Worker {
  const worker = new EventEmitter();
  const postMessage = async ({
    job,
    input,
  }: {
    job: keyof ListJobs;
    input: never;
  }): Promise<boolean> =>
    worker.emit('message', { output: await LIST_JOBS[job](input, () => undefined) });
  return Object.assign(worker, { postMessage, terminate: () => undefined }) as unknown as Worker;
}

/** A scratch data folder, which a test can start the app's storage on as often as it likes. */
export class TestFolder {
  readonly #home = new TestHome();
  readonly root = this.#home.dataFolder;
  /** Since the latest start. */
  notices: string[] = [];
  trouble: string | null = null;
  #disk: Disk | undefined;

  constructor() {
    mkdirSync(this.root);
    onTestFinished(() => this.#disk?.forget(this.root));
  }

  locale: Locale = 'en-US';
  readonly t = createTranslator(() => ({
    locale: this.locale,
    catalogue: catalogueOf(this.locale),
  }));

  path(name: string): string {
    return join(this.root, name);
  }

  outside(name: string): string {
    return join(this.#home.root, name);
  }

  start(): DataFolder {
    // The run before this one is over, and must not go on checking and retrying.
    this.#disk?.forget(this.root);
    [this.notices, this.trouble] = [[], null];
    this.#disk = new Disk({
      onNotice: (notice) => this.notices.push(t.text(notice)),
      onTrouble: (trouble) => (this.trouble = trouble && t.text(trouble)),
    });
    return new DataFolder(this.root, this.#disk, {
      // electron-store is this class, with Electron's folders as its defaults.
      openStore: ({ name, ...options }) => new Conf({ ...options, configName: name }),
      builtInFolder: this.#home.builtInFolder,
      startListWorker: standInWorker,
      t: this.t,
    });
  }

  withMia(): DataFolder {
    const data = this.start();
    data.settings.save({ ...DEFAULT_SETTINGS, volume: 20 });
    welcome(data, 'Mia');
    play(data, 'one', won('a'));
    play(data, 'two', won('b'), score('s'));
    return data;
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** The text of every file, by its path with forward slashes. */
  files(): Record<string, string> {
    const names = readdirSync(this.root, { recursive: true, encoding: 'utf8' });
    return Object.fromEntries(
      names
        .filter((name) => statSync(this.path(name)).isFile())
        .map((name) => [name.replaceAll('\\', '/'), this.read(name)]),
    );
  }
}

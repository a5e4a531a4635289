import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Finished, NumberRecord } from '../../shared/family/records';
import { pickOrCreate } from '../../shared/family/roster';
import { emptySaves, type Saves } from '../../shared/family/saves';
import { DEFAULT_SETTINGS } from '../../shared/settings';
import { valueOf } from '../../shared/testing';
import { TestHome } from '../lists/test-library';
import { DataFolder } from './data-folder';
import { Disk } from './disk';
import { writeAtomically } from './files';

export const NOW = new Date('2026-03-01T18:00:00Z');

export function won(id: string): NumberRecord {
  const rules = { game: 'guess-it', unique: false } as const;
  const how = { outcome: 'won', guesses: 5, helped: false } as const;
  return { kind: 'number', id, rules, origin: 'random', code: null, ...how };
}

export function score(id: string, tried = 3): Finished {
  return { kind: 'score', id, edition: 'hangman', tried, solved: tried, list: 'A', helped: false };
}

/** Games told apart by a label, which stands for the latest move. */
export function savesAt(move: string): Saves {
  const saves = emptySaves();
  return { ...saves, party: { ...saves.party, lineUp: [move, 'Other'] } };
}

export function play(data: DataFolder, move: string, ...finished: Finished[]): void {
  data.family.saveGames(data.family.roster.currentId, savesAt(move), finished, NOW);
}

export function addPlayer(data: DataFolder, name: string): string {
  const roster = valueOf(pickOrCreate(data.family.roster, name, Math.random));
  return data.family.changeRoster(roster).roster.currentId;
}

/** What a family would notice the loss of. */
export function summary({ family, settings, topTen }: DataFolder): object {
  family.findProblem();
  return {
    volume: settings.value.volume,
    players: family.roster.players.map(({ id, name }) => ({
      name,
      move: family.savesOf(id).party.lineUp?.[0],
      history: historyIds(family, id),
    })),
    topTen: topTen.table('hangman').entries.map(({ id }) => id),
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

/** A scratch data folder, which a test can start the app's storage on as often as it likes. */
export class TestFolder {
  readonly #home = new TestHome();
  readonly root = this.#home.dataFolder;
  /** Since the latest start. */
  notices: string[] = [];
  trouble: string | null = null;

  constructor() {
    mkdirSync(this.root);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  outside(name: string): string {
    return join(this.#home.root, name);
  }

  start(): DataFolder {
    [this.notices, this.trouble] = [[], null];
    const disk = new Disk({
      onNotice: (sentence) => this.notices.push(sentence),
      onTrouble: (sentence) => (this.trouble = sentence),
    });
    return new DataFolder(this.root, disk, {
      storeWriter: (path, content) => writeAtomically(path, JSON.stringify(content)),
      builtInFolder: this.#home.builtInFolder,
      startWorker: this.#home.startWorker,
    });
  }

  withMia(): DataFolder {
    const data = this.start();
    data.settings.save({ ...DEFAULT_SETTINGS, volume: 20 });
    addPlayer(data, 'Mia');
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

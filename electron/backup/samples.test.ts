import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { t, valueOf } from '../../shared/testing';
import type { DataFolder } from '../data/data-folder';
import { historyIds, NOW, TestFolder, won } from '../data/test-folder';
import { FORMAT_VERSION } from '../storage/versions';
import { openWindowFile } from '../window/window-memory';
import { restore } from './restore';
import { unpackBackup } from './unpack';

const SAMPLES = join(import.meta.dirname, '../storage/samples');

test('every format version has a sample folder and a sample backup', () => {
  const versions = Array.from({ length: FORMAT_VERSION }, (_, before) => `version-${before + 1}`);
  expect(readdirSync(SAMPLES).sort()).toEqual(
    versions.flatMap((version) => [version, `backup-${version}.json`]).sort(),
  );
});

/** A sample folder must open whole, and its backup restore whole, both with no notice. */
function testSamples(version: number, expectTheFamily: (data: DataFolder) => Promise<void>) {
  test('the data folder opens whole, with no notice', async () => {
    const folder = new TestFolder();
    cpSync(join(SAMPLES, `version-${version}`), folder.root, { recursive: true });
    const data = folder.start();
    await expectTheFamily(data);
    expect(openWindowFile(folder.root, data.disk).value.bounds).toMatchObject({
      width: 1100,
      height: 760,
    });
    expect([folder.notices, folder.trouble]).toEqual([[], null]);
  });

  test('it is still whole after a game is finished in it', async () => {
    const folder = new TestFolder();
    cpSync(join(SAMPLES, `version-${version}`), folder.root, { recursive: true });
    const { family } = folder.start();
    const [id, saves] = [family.roster.currentId, family.household().saves];
    const ids = historyIds(family, id);
    family.saveGames(id, {}, [won('new')], NOW);
    const later = folder.start().family;
    expect([later.savesOf(id), historyIds(later, id), folder.notices]).toEqual([
      saves,
      [...ids, 'new'],
      [],
    ]);
  });

  test('the backup restores whole, with no notice', async () => {
    const folder = new TestFolder();
    const data = folder.start();
    const backup = valueOf(unpackBackup(join(SAMPLES, `backup-version-${version}.json`)));
    valueOf(await restore(data, backup, NOW));
    await expectTheFamily(data);
    expect([backup.contents.damage, folder.notices, folder.trouble]).toEqual([null, [], null]);
  });
}

describe('version 3', () => {
  const WEEK = 'own-402e6bde-e969-43e4-92f5-5ec9b2eba429';

  testSamples(3, async ({ family, lists, recordings }) => {
    expect(family.roster.players).toMatchObject([{ id: 'first', name: 'Mia', theme: 'dark' }]);
    expect(family.matches).toMatchObject([
      {
        seats: [{ playerId: 'first' }, { playerId: null, name: 'Thingamajig', score: 6 }],
        number: { secret: '139', guesses: ['123'] },
      },
    ]);
    expect(family.savesOf('first')).toMatchObject({
      spelling: {
        choice: { listId: WEEK },
        testDay: 5,
        test: {
          queue: [{ entry: { id: 'WOS', written: 'was' } }, { entry: { written: 'their' } }],
          tries: [{ typed: 'zebra', wasRight: true }],
        },
      },
      safes: { safes: [{ level: 1, secret: '24' }] },
    });
    expect(family.historyOf('first').entries()).toMatchObject([
      { played: { wordId: 'ZEBRA', wasRight: true } },
      { played: { wordId: 'WOS', typed: 'was', wasRight: false } },
      { played: { wordId: 'THEIR', typed: 'there', wasRight: false } },
    ]);
    expect(valueOf(await lists.library.textOf(WEEK))).toContain('zebra\nwas\ntheir');
    const isRecorded = (wordId: string) => recordings.has({ listId: WEEK, wordId });
    expect(['ZEBRA', 'WOS', 'THEIR'].filter(isRecorded)).toEqual(['ZEBRA']);
  });
});

describe('version 2', () => {
  // Soon enough after the sample was made for its removed player to be kept.
  beforeEach(() => void vi.setSystemTime('2026-12-30T12:00:00Z'));
  afterEach(() => void vi.useRealTimers());

  testSamples(2, async ({ family, topTen, lists }) => {
    const { currentId: mia, players, removed } = family.roster;
    expect([...players, ...removed].map(({ theme }) => theme)).toEqual(['dark', 'dark', 'dark']);
    expect([players, removed]).toMatchObject([
      [{ name: 'Mia' }, { name: 'Leo', level: 'early', locale: 'es' }],
      [{ id: 'first', name: 'Sam' }],
    ]);
    expect(family.savesOf(mia)).toMatchObject({
      'guess-it': {
        game: { kind: 'reverse', rows: [{ guess: '0123' }] },
        waiting: [{ secret: '3505', guesses: ['0123', '1234'] }],
      },
      hangman: {
        game: { word: { drawn: { list: { name: 'Zoo' } }, found: ['E'], missed: ['Q'] } },
      },
      party: {
        lineUp: [{ playerId: mia }, { playerId: null, name: 'Gran' }],
        matchId: 'gqjxtkx5dvnc5zd0',
        matches: [
          {
            seats: [
              { playerId: mia, avatar: '🐼' },
              { name: 'Gran', avatar: '🦒', score: 2 },
            ],
            word: { found: ['L'] },
            plays: 'words',
            place: 0,
          },
        ],
      },
    });
    expect(family.historyOf('first').entries()).toMatchObject([
      { played: { game: 'bagels', outcome: 'won' } },
    ]);
    expect(family.historyOf(mia).entries()).toMatchObject([
      { played: { word: 'ZEBRA', toPractise: null } },
      { played: { toPractise: { entry: { word: 'ZEBRA' } } } },
    ]);
    expect(topTen.of('hangman').entries).toMatchObject([
      { playerId: mia, tried: 2, list: { name: 'Zoo' } },
    ]);
    expect(family.savesOf(players[1].id)).toMatchObject({
      spelling: { test: { queue: [{ entry: { word: 'ISLAND' } }], tries: [{ typed: 'believe' }] } },
      safes: { standings: [{ level: 1, stars: 3 }], safes: [{ secret: '13', tries: ['31'] }] },
      'first-words': { round: { place: 1, found: ['O'], hasLooked: true }, scenes: [] },
    });
    expect(family.historyOf(players[1].id).entries()).toMatchObject([
      { played: { wordId: 'BELIEVE', wasRight: true, mode: 'first' } },
      { played: { typed: 'iland', wasRight: false, day: '2026-12-29' } },
      { played: { typed: 'island', mode: 'again' } },
      { played: { wordId: 'BELIEVE', mode: 'test' } },
      { played: { kind: 'safe', stars: 3 } },
      { played: { kind: 'first-word', picture: '🐱', isFumbled: false, evidence: null } },
    ]);
    const ownLists = (await lists.library.summaries()).filter(({ builtIn }) => !builtIn);
    expect(ownLists).toHaveLength(2);
    expect(ownLists).toContainEqual(expect.objectContaining({ name: 'Zoo', size: 1 }));
  });
});

describe('version 1', () => {
  const SAM = '6vnrgsod102ndzx9';
  const ZOO = 'own-5043fc8f-e3ca-4f7c-968b-07cde69b69eb';

  const wordPlay = (word: string, found: string, missed: string) => ({
    drawn: { entry: { word } },
    found: [found],
    missed: [missed],
  });

  async function expectTheFamily({ settings, family, topTen, lists }: DataFolder) {
    expect(settings.value).toMatchObject({
      sound: true,
      volume: 60,
      textSize: 100,
      keyboard: 'abc',
    });
    expect(family.roster).toMatchObject({
      currentId: 'first',
      players: [
        { id: 'first', name: 'Mia', avatar: '🦊', theme: 'dark' },
        { id: SAM, name: 'Sam', avatar: '🐼', theme: 'dark' },
      ],
    });
    expect(family.savesOf('first')).toMatchObject({
      'guess-it': {
        game: {
          secret: '3505',
          code: '680-WVX',
          guesses: ['0123', '1234'],
          notes: [{ digit: '7', place: null, says: 'out' }],
        },
      },
      bagels: { game: { rules: { digits: 3 }, secret: '821', guesses: ['012'], draft: '4' } },
      hangman: {
        scene: 'gallows',
        game: { word: wordPlay('CHICKADEE', 'C', 'Z') },
        lastTried: [
          { word: 'RULE OF THUMB', solved: true },
          { word: 'SMALL TALK', solved: false },
        ],
      },
      children: { choice: { listId: ZOO }, game: { word: wordPlay('ELEPHANT', 'E', 'X') } },
      party: {
        matches: [
          {
            seats: [
              { name: 'Mia', playerId: 'first', avatar: '🦊', score: 0 },
              { name: 'Sam', playerId: SAM, avatar: '🐼', score: 2 },
            ],
            word: wordPlay('SNOWBALL', 'L', 'Z'),
            turn: 1,
          },
        ],
      },
      bookmarks: [
        { lastWord: 'CHICKADEE', order: { seed: 1946326585, position: 3 } },
        { lastWord: 'ELEPHANT', order: { seed: 2490737813, position: 1 } },
      ],
    });
    expect(family.savesOf(SAM).bagels.game).toMatchObject({ secret: '357', gaveUp: true });
    expect(family.historyOf('first').entries()).toMatchObject([
      { at: '2026-12-25T06:10:21.027Z', played: { code: '8SR-26K', outcome: 'won', guesses: 2 } },
      { played: { word: 'RULE OF THUMB', misses: 0, toPractise: null } },
      { played: { misses: 11, toPractise: { entry: { clue: 'Chat about the weather' } } } },
    ]);
    expect(family.historyOf(SAM).entries()).toMatchObject([
      { played: { code: 'ZX6-V5X', outcome: 'won', guesses: 1 } },
      { played: { code: 'GWD-ZXR', outcome: 'lost', guesses: 1 } },
    ]);
    expect(topTen.of('hangman').entries).toMatchObject([
      { name: 'Mia', tried: 2, solved: 1, percentage: 50, list: { id: 'hangman', name: null } },
    ]);
    const { remark } = family.savesOf('first').hangman.game ?? {};
    expect(remark && t.lines('heckler.hangman.miss')[remark.index]).toBe(
      'I shall add it to my collection.',
    );
    const ownLists = (await lists.library.summaries()).filter(({ builtIn }) => !builtIn);
    expect(ownLists).toMatchObject([{ id: ZOO, name: 'At the zoo' }]);
    expect(valueOf(await lists.library.textOf(ZOO))).toContain(
      '[Animals]\nELEPHANT: 🐘 It has a very long nose\nZEBRA: It has stripes\n',
    );
  }

  testSamples(1, expectTheFamily);
});

import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openMatch } from '../../shared/games/party/matches';
import { weekOf } from '../../shared/games/spelling/standing';
import { valueOf } from '../../shared/testing';
import { wholeList } from '../../shared/words/types';
import { guessLetter, tilesIn, wordOutcome } from '../../shared/words/word-play';
import { restore } from '../backup/restore';
import { unpackBackup } from '../backup/unpack';
import { faults, fillDisk, killAfter } from '../storage/test-faults';
import { NOW, TestFolder } from './test-folder';

vi.mock('node:fs', async (original) =>
  (await import('../storage/test-faults')).withFaults(await original()),
);

const SAMPLE = join(import.meta.dirname, '../storage/samples/version-2');
const LEO = 'xubodg5rp0tskvhv';
const MIA = 'aalteqvzxv533eo5';
const LIST = 'own-week';
const BACKUP = 'before-version-3/Guesswork backup.json';

const tried = (word, typed, wasRight, place) => ({
  kind: 'spelling',
  game: 'spelling',
  id: `t-${place}`,
  listId: LIST,
  word,
  typed,
  wasRight,
  day: '2026-03-06',
  mode: 'test',
  testId: 't',
  testSize: 4,
});

/** After Leo's test a parent corrected Beleive and took out Gone. The list has no language. */
function oldFolder() {
  const folder = new TestFolder();
  cpSync(SAMPLE, folder.root, { recursive: true });
  const both = (name, text) => [name, `${name}.bak`].forEach((one) => folder.write(one, text));
  const groups = [
    { category: '', letters: 3, size: 2 },
    { category: '', letters: 7, size: 1 },
  ];
  const words = `${JSON.stringify({ turkish: false, letters: [...'ABCEILOTVZ'], groups })}\nCat\nZoo\nBelieve\n`;
  const header = {
    version: 2,
    name: 'Week',
    renames: [['BELEIVE', 'BELIEVE']],
    checksum: createHash('sha256').update(words).digest('hex'),
  };
  both(`lists/${LIST}.words`, `${JSON.stringify(header)}\n${words}`);
  const missed = {
    entry: { word: 'BELEIVE' },
    alphabet: { keys: [...'BEILV'], turkish: false, separateAccents: false },
    list: { id: null, name: 'Week' },
  };
  const hangman = { kind: 'word', game: 'hangman', misses: 0, helped: false, practice: false };
  const records = [
    ...[
      ['BELEIVE', 'believe', false],
      ['CAT', 'cat', true],
      ['GONE', 'gone', true],
      ['ZOO', 'zu', false],
    ].map((one, place) => tried(...one, place)),
    { ...hangman, id: 'solved', word: 'PERRO', toPractise: null },
    { ...hangman, id: 'missed', word: 'BELEIVE', toPractise: missed },
  ];
  const lines = [{ version: 2 }, ...records.map((played) => ({ at: NOW.toISOString(), played }))];
  both(`players/${LEO}/history.jsonl`, `${lines.map((line) => JSON.stringify(line)).join('\n')}\n`);
  // Leo has a match waiting too, and so has Sam, who has been removed.
  const { match } = JSON.parse(folder.read(`players/${MIA}/games.json`)).saves.party;
  for (const [score, id] of [LEO, 'first'].entries()) {
    const games = JSON.parse(folder.read(`players/${id}/games.json`));
    const seats = [{ name: 'Reds', playerId: null, avatar: '🤖', score }, match.seats[0]];
    Object.assign(games.saves.party, { lineUp: ['leo ', 'Sam'], match: { ...match, id, seats } });
    both(`players/${id}/games.json`, JSON.stringify(games));
  }
  return folder;
}

async function expectAsItWasShown({ family, lists }) {
  const seatsBefore = (id) =>
    openMatch(family.savesOf(id).party).seats.map(
      ({ avatar, name, score }) => avatar + name + score,
    );
  expect([MIA, LEO, 'first'].map(seatsBefore)).toEqual([
    ['🐼Mia0', '🦒Gran2'],
    ['🤖Reds0', '🐼Mia0'],
    ['🤖Reds1', '🐼Mia0'],
  ]);
  expect(family.matches).toHaveLength(3);
  expect(family.savesOf(LEO).party.lineUp.map(({ playerId }) => playerId)).toEqual([LEO, null]);

  const history = family.historyOf(LEO);
  const records = history
    .entries()
    .flatMap(({ played }) => (played.kind === 'spelling' ? played : []));
  const { chosen, standings, lastTest } = weekOf(
    valueOf(await lists.playing.words(wholeList(LIST))),
    records,
  );
  expect(chosen).toMatchObject({ capitals: 'ignored', alphabet: { language: 'en' } });
  expect(standings.map(({ word, tested }) => `${word.entry.written} ${tested.isRight}`)).toEqual([
    'Believe true',
    'Cat true',
    'Zoo false',
  ]);
  expect(lastTest).toMatchObject({ right: 2, answered: 3, isFinished: true });
  expect(history.progress().solved.map(({ picture }) => picture)).toEqual(['🐱', '🐶']);
  const missed = await history
    .progress()
    .missedIn('hangman')
    .toPractise((words) => lists.playing.follow(words));
  expect(missed).toMatchObject([{ entry: { word: 'BELIEVE' } }]);
}

describe('a folder from version 2', () => {
  it('shows the marks that it last showed, even if its list is edited before anyone looks', async () => {
    const folder = oldFolder();
    valueOf(
      await folder.start().lists.editor.save(LIST, 'Week', 'Believe\nCat\nZoo: Animals live here'),
    );
    await expectAsItWasShown(folder.start());
    expect(folder.notices).toEqual([]);
  });

  it('is upgraded once, after a backup in its own format', async () => {
    const folder = oldFolder();
    folder.start();
    const files = folder.files();
    expect(Object.keys(files).filter((name) => /"version": ?[12]/.test(files[name]))).toEqual([
      BACKUP,
    ]);
    const data = folder.start();
    expect(folder.files()).toEqual(files);

    const backup = valueOf(unpackBackup(folder.path(BACKUP)));
    expect(backup.contents.damage).toBeNull();
    valueOf(await restore(data, backup, NOW));
    await expectAsItWasShown(data);
  });

  it('comes out the same wherever the upgrade is killed', async () => {
    for (let [changes, wasKilled] = [0, true]; wasKilled; changes += 3) {
      const folder = oldFolder();
      const kill = killAfter(changes);
      folder.start();
      [faults.now, wasKilled] = [undefined, kill.hasStruck];
      await expectAsItWasShown(folder.start());
      expect(folder.notices).toEqual([]);
    }
  });

  it("mends a damaged match from its starter's copy", async () => {
    const folder = oldFolder();
    const name = `players/${MIA}/games.json`;
    folder.write(name, folder.read(name).replace('"score": 2', '"score": "two"'));
    await expectAsItWasShown(folder.start());
    expect(folder.notices).toEqual([expect.stringContaining('matches.json')]);
  });

  it('can be played on a full disk, and is left as it was', () => {
    const folder = oldFolder();
    const before = folder.files();
    fillDisk();
    const { family } = folder.start();
    expect(family.savesOf(LEO).safes.standings).toHaveLength(1);
    faults.now = undefined;
    family.saveGames(LEO, {}, [], NOW);
    expect(folder.trouble).toMatch(/could not be brought up to date.*full/);
    expect(folder.files()).toEqual(before);
  });

  it.each([
    ['NIÑO', [...'AINÑO'], false],
    ['ILIK İŞ', [...'IİKLŞ'], true],
    ['ЁЖ', [...'АЕЖ'], false],
    ['שלום', [...'ולםמש'], false],
    ['한글', ['한', '글'], false],
    ['ĲS', [...'ASĲ'], false],
  ])('leaves %s, paused with no language, still to be won', (word, keys, turkish) => {
    const folder = oldFolder();
    const name = 'players/aalteqvzxv533eo5/games.json';
    const games = JSON.parse(folder.read(name));
    const { word: paused } = games.saves.hangman.game;
    Object.assign(paused, {
      found: [],
      drawn: {
        ...paused.drawn,
        entry: { word },
        alphabet: { keys, turkish, separateAccents: false },
      },
    });
    folder.write(name, JSON.stringify(games));
    const play = folder.start().family.savesOf('aalteqvzxv533eo5').hangman.game.word;
    const tiles = tilesIn(play.drawn).filter(({ text }) => text !== ' ');
    expect(tiles.filter(({ key }) => !key)).toEqual([]);
    expect(
      wordOutcome(tiles.reduce((now, { key }) => guessLetter(now, key, false)?.word ?? now, play)),
    ).toBe('won');
  });
});

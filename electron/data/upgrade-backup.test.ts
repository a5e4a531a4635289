import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { everyoneIn } from '../../shared/players/roster';
import { t, valueOf } from '../../shared/testing';
import { restore } from '../backup/restore';
import { unpackBackup } from '../backup/unpack';
import { NOW, score, TestFolder, won } from './test-folder';

const SAMPLES = join(import.meta.dirname, '../storage/samples');
const BACKUP = 'before-version-3/Guesswork backup.json';
const LEO = 'xubodg5rp0tskvhv';
const LIST = 'lists/own-8d30fae3-525c-4752-83f3-44d8f648081c.words';
const HISTORY = `players/${LEO}/history.jsonl`;

function copyIn(folder, version, name = '') {
  cpSync(join(SAMPLES, `version-${version}`, name), folder.path(name), { recursive: true });
  return folder;
}

function lose(folder, ...names) {
  for (const name of names.flatMap((one) => [one, `${one}.bak`]))
    rmSync(folder.path(name), { recursive: true, force: true });
}

function edit(folder, name, change) {
  const text = JSON.stringify(change(JSON.parse(folder.read(name))));
  for (const one of [name, `${name}.bak`]) folder.write(one, text);
}

function cut(folder, name, lines) {
  folder.write(name, folder.read(name).split('\n').slice(0, lines).join('\n').slice(0, -5));
}

async function everything({ family, lists, topTen }) {
  family.findProblem();
  return {
    players: everyoneIn(family.roster).map(({ id }) => ({
      id,
      saves: family.ownSavesOf(id),
      history: family.historyOf(id).entries(),
    })),
    // A player's seat goes by their id, as the players here do.
    matches: family.matches.map((match) => ({
      ...match,
      seats: match.seats.map(({ name, ...seat }) => ({ ...seat, who: seat.playerId ?? name })),
    })),
    topTen: ['hangman', 'children'].map((edition) =>
      topTen.of(edition).entries.map(({ id }) => id),
    ),
    lists: (await lists.library.summaries()).map(({ name, size, language }) => [
      name,
      size,
      language,
    ]),
    removed: (await lists.library.removed()).map(({ name }) => name),
  };
}

const FOLDERS = {
  'as it was released': () => {},
  'with files of version 1 among the others': (folder) =>
    ['players/first', 'lists', 'top-ten.json'].forEach((name) => copyIn(folder, 1, name)),
  'with a player who never played': (folder) => lose(folder, `players/${LEO}`),
  'with a history and no games': (folder) => lose(folder, `players/${LEO}/games.json`),
  'with no list of players': (folder) => lose(folder, 'players.json'),
  'with a stray file among the players': (folder) => folder.write('players/.DS_Store', ''),
  'with a history cut short': (folder) => cut(folder, HISTORY, 2),
  'with a history’s copy cut short': (folder) => cut(folder, `${HISTORY}.bak`, 2),
  'with damaged files': (folder) =>
    [LIST, 'players.json', `players/${LEO}/games.json`].forEach((name) => cut(folder, name, 2)),
  'with a removed player and a deleted list': (folder) => {
    const removedAt = '2020-01-01T00:00:00.000Z';
    edit(folder, 'players.json', ({ players, ...roster }) => ({
      ...roster,
      players: players.filter(({ id }) => id !== LEO),
      removed: [{ ...players.find(({ id }) => id === LEO), removedAt }],
    }));
    const removed = { [LIST.slice(6, -6)]: removedAt };
    const index = JSON.stringify({ version: 2, names: {}, separateAccents: [], removed });
    folder.write('lists/index.json', index);
  },
  'with finished games in an outbox': (folder) =>
    edit(folder, `players/${LEO}/games.json`, (games) => ({
      ...games,
      outbox: [
        won('late'),
        score('late', 9),
        { kind: 'match', game: 'party', id: 'm', playerIds: [LEO, 'first'], winnerIds: [] },
      ].map((finished) => ({ at: NOW.toISOString(), finished })),
    })),
};

describe('the backup from before an upgrade', () => {
  it.each(Object.entries(FOLDERS))('holds all of a folder %s', async (_, change) => {
    const folder = copyIn(new TestFolder(), 2);
    change(folder);
    const upgraded = await everything(folder.start());
    const backup = valueOf(unpackBackup(folder.path(BACKUP)));
    expect(t.text(backup.contents.damage)).toBe('');
    const restored = new TestFolder().start();
    valueOf(await restore(restored, backup, NOW));
    expect(await everything(restored)).toEqual(upgraded);
  });

  it('is made again for a family that went back to the older version', () => {
    const folder = copyIn(new TestFolder(), 2);
    folder.start();
    lose(folder, 'players', 'lists');
    copyIn(folder, 1).start();
    expect(valueOf(unpackBackup(folder.path(BACKUP))).contents.playerNames).toEqual(['Mia', 'Sam']);
  });

  it('is followed by a match as it now stands, for a family that went back and played on', () => {
    const folder = copyIn(new TestFolder(), 2);
    folder.start();
    const name = 'players/aalteqvzxv533eo5/games.json';
    copyIn(folder, 2).write(name, folder.read(name).replace('"score": 2', '"score": 7'));
    expect(folder.start().family.matches).toMatchObject([{ seats: [{ score: 0 }, { score: 7 }] }]);
  });

  it('is not made of one old file that has strayed into a newer folder', () => {
    const folder = new TestFolder();
    folder.withMia();
    copyIn(folder, 2, 'top-ten.json').start();
    expect(existsSync(folder.path(BACKUP))).toBe(false);
  });
});

it.skipIf(process.platform === 'win32')('an upgrade waits for a list that is out of reach', () => {
  const folder = copyIn(new TestFolder(), 2);
  const history = folder.read(HISTORY);
  lose(folder, LIST);
  // A link to itself cannot be read, even by root.
  symlinkSync(folder.path(LIST), folder.path(LIST));
  folder.start();
  expect(folder.trouble).toContain('could not be brought up to date');
  expect(folder.read(HISTORY)).toBe(history);
});

import type * as Fs from 'node:fs';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type * as Promises from 'node:fs/promises';
import { problemOf, t, valueOf } from '../../shared/testing';
import type { DataFolder } from '../data/data-folder';
import { MIA, NOW, play, summary, TestFolder, welcome, won } from '../data/test-folder';
import { addList, keepList } from '../lists/test-home';
import { faults, fillDisk, killAfter } from '../storage/test-faults';
import { writeBackup, type Backup } from './backup';
import { restore } from './restore';
import { unpackBackup } from './unpack';

vi.mock('node:fs', async (real) =>
  (await import('../storage/test-faults')).withFaults(await real<typeof Fs>()),
);

vi.mock('node:fs/promises', async (real) =>
  (await import('../storage/test-faults')).withPromisedFaults(await real<typeof Promises>()),
);

const SAM = { volume: 60, players: [{ name: 'Sam', move: 'his', history: ['x'] }], topTen: [] };

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  faults.now = undefined;
  vi.useRealTimers();
});

async function backUp(folder: TestFolder, data: DataFolder) {
  valueOf(await writeBackup(data, folder.outside('backup.json'), NOW));
  return valueOf(unpackBackup(folder.outside('backup.json')));
}

function miasBackup() {
  const folder = new TestFolder();
  return backUp(folder, folder.withMia());
}

function withSam(folder: TestFolder) {
  const data = folder.start();
  welcome(data, 'Sam');
  play(data, 'his', won('x'));
  return data;
}

describe('making a backup', () => {
  test('carries everything to an empty folder, and says what it holds', async () => {
    const [here, there] = [new TestFolder(), new TestFolder()];
    const data = here.withMia();
    const id = await addList(data.lists, 'Zoo', 'yak: Hairy\nemu\n');
    await data.lists.editor.rename(id, 'Mine');
    await data.lists.editor.setSeparateAccents(id, true);
    welcome(data, 'Лена');
    const backup = await backUp(here, data);
    expect(backup.contents).toEqual({
      madeAt: '2026-03-01T18:00:00.000Z',
      playerNames: ['Mia', 'Лена'],
      games: 2,
      lists: 1,
      recordings: 0,
      topTenEntries: 1,
      damage: null,
    });
    valueOf(await restore(there.start(), backup, NOW));
    const restored = there.start();
    expect(summary(restored)).toEqual(summary(data));
    expect(valueOf(await restored.lists.library.textOf(id))).toContain('yak: Hairy\nemu\n');
    expect(await restored.lists.library.summaries()).toEqual(await data.lists.library.summaries());
    expect(there.notices).toEqual([]);
  });

  test('carries what a preview taught', async () => {
    const [here, there] = [new TestFolder(), new TestFolder()];
    const data = here.withMia();
    await data.lists.importer.open({ name: 'Week 1', text: '1. owl ~\n2. yak\n3. emu' });
    await data.lists.importer.reread({ edits: [{ table: 0, row: 0, column: 0, text: 'owl' }] });
    await keepList(data.lists);
    valueOf(await restore(there.start(), await backUp(here, data), NOW));
    const next = { name: 'Week 2', text: '1. cat\n2. dog ~\n3. hen ~\n4. cow' };
    expect(valueOf(await there.start().lists.importer.open(next))).toMatchObject({
      taughtCount: 2,
      corrections: { recalled: { name: 'Week 1' } },
    });
  });

  test('includes progress that the data folder has no room for', async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    fillDisk('games.json.tmp');
    play(data, 'three', won('c'));
    expect((await backUp(folder, data)).contents.games).toBe(3);
  });

  test('includes a match that is still in the outbox', async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const playerIds = ['first', welcome(data, 'Sam')];
    killAfter(3);
    play(data, 'over', { kind: 'match', game: 'party', id: 'm', playerIds, winnerIds: [] });
    faults.now = undefined;
    expect((await backUp(folder, folder.start())).contents.games).toBe(4);
  });

  test.each([
    ['settings.json', 'settings.json'],
    ['players.json', 'players.json'],
    ['top-ten.json', 'top-ten.json'],
    ['matches.json', 'matches.json'],
    ['players/first/games.json', "Mia's games.json"],
    ['players/first/history.jsonl', "Mia's history.jsonl"],
    ['lists/index.json', 'index.json'],
  ])('is refused when %s is from a newer version', async (name, label) => {
    const folder = new TestFolder();
    folder.withMia();
    folder.write(name, '{"version":99}\n');
    expect(problemOf(await writeBackup(folder.start(), folder.outside('backup.json'), NOW))).toBe(
      `No backup was made. ${label} is from a newer Guesswork.`,
    );
    expect(existsSync(folder.outside('backup.json'))).toBe(false);
  });

  test('on a full disk leaves the earlier backup whole', async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const earlier = await backUp(folder, data);
    fillDisk();
    expect(problemOf(await writeBackup(data, folder.outside('backup.json'), new Date()))).toBe(
      'backup.json could not be saved. The disk is full.',
    );
    expect(valueOf(unpackBackup(folder.outside('backup.json')))).toEqual(earlier);
  });
});

describe('reading a backup', () => {
  async function readEdited(edit: (text: string) => string) {
    const folder = new TestFolder();
    await backUp(folder, folder.withMia());
    const path = folder.outside('backup.json');
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    return unpackBackup(path);
  }

  const withTwin = (id: string) => (text: string) => {
    const backup: Backup = JSON.parse(text);
    backup.roster.players.push({ ...backup.roster.players[0], id, name: 'MIA' });
    backup.players.push({ ...backup.players[0], id });
    return JSON.stringify(backup);
  };

  test.each<[string, (text: string) => string]>([
    ['is truncated', (text) => text.slice(0, -1)],
    ['is empty', () => ''],
    ['is another kind of file', () => '{"version":1,"volume":20}'],
    ['has an id that is a path', (text) => text.replaceAll('"first"', '"../first"')],
  ])('refuses one that %s', async (_, edit) => {
    expect(problemOf(await readEdited(edit))).toBe(
      'backup.json is damaged, or is not a Guesswork backup. Nothing was changed.',
    );
  });

  test.each<[string, string, string, string, object]>([
    [
      'a line of history',
      '"guesses":5',
      '"guesses":-5',
      'Mia › history › 1',
      { players: [{ name: 'Mia', move: 'two', history: ['b'] }] },
    ],
    ['an option', '"swapWords":false,', '', 'Mia › saves › guess-it › options › swapWords', {}],
    ['a setting', '"volume":20', '"volume":"loud"', 'settings › volume', { volume: 60 }],
    [
      'a Top Ten entry',
      '"tried":3',
      '"tried":null',
      'topTen › hangman › entries › 1',
      { topTen: [] },
    ],
    [
      "a player's games",
      '"first","saves"',
      '"other","saves"',
      "Mia's games",
      { players: [{ name: 'Mia', history: [] }] },
    ],
  ])('names %s that is bad, and restores the rest', async (_, good, bad, part, lost) => {
    const backup = valueOf(await readEdited((text) => text.replace(good, bad)));
    expect(t.text(backup.contents.damage)).toContain(`except ${part}.`);
    const there = new TestFolder();
    valueOf(await restore(there.start(), backup, NOW));
    expect([summary(there.start()), there.notices]).toEqual([{ ...MIA, ...lost }, []]);
  });

  test('leaves out only the line of a list that cannot be played, or a list with a bad id', async () => {
    const lists = [
      { id: 'own-1', name: 'Zoo', text: 'yak\n42\nemu' },
      { id: '../x', name: 'Stray', text: 'cat' },
    ];
    const backup = valueOf(
      await readEdited((text) => text.replace('"lists":[]', `"lists":${JSON.stringify(lists)}`)),
    );
    expect(t.text(backup.contents.damage)).toContain('lists › lists › 2 and line 2 of “Zoo”');
    const there = new TestFolder().start();
    valueOf(await restore(there, backup, NOW));
    expect(valueOf(await there.lists.library.summary('own-1')).size).toBe(2);
  });

  test('keeps one player who is there twice once', async () => {
    expect(valueOf(await readEdited(withTwin('first'))).contents.playerNames).toEqual(['Mia']);
  });

  test('refuses one from a newer version', async () => {
    expect(
      problemOf(await readEdited((text) => text.replace(/"version":\d+/, '"version":99'))),
    ).toBe('backup.json is from a newer Guesswork. Update this one first. Nothing was changed.');
  });

  test('keeps both of two players with one name, and tells them apart', async () => {
    const backup = valueOf(await readEdited(withTwin('second')));
    expect(backup.contents.playerNames).toEqual(['Mia', 'MIA (2)']);
  });

  test('counts a game that is there twice once', async () => {
    const backup = valueOf(await readEdited((text) => text.replace('"id":"b"', '"id":"a"')));
    expect(backup.contents.games).toBe(1);
  });
});

describe('restoring', () => {
  test('keeps what it replaces, as the files were and as a backup that undoes it', async () => {
    const folder = new TestFolder();
    const data = withSam(folder);
    folder.write('players/first/games.json.damaged-1', 'old damage');
    const before = Object.entries(folder.files());
    expect(valueOf(await restore(data, await miasBackup(), NOW))).toBe(
      folder.path('before-restore-1'),
    );
    expect(summary(data)).toEqual(MIA);
    for (const [name, text] of before) expect(folder.read(`before-restore-1/${name}`)).toBe(text);

    const undo = valueOf(unpackBackup(folder.path('before-restore-1/Guesswork backup.json')));
    expect(valueOf(await restore(data, undo, NOW))).toBe(folder.path('before-restore-2'));
    expect(summary(folder.start())).toEqual(SAM);
  });

  test('keeps a file from a newer version that it replaces', async () => {
    const folder = new TestFolder();
    folder.write('top-ten.json', '{"version":99}');
    valueOf(await restore(folder.start(), await miasBackup(), NOW));
    expect(folder.read('before-restore-1/top-ten.json')).toBe('{"version":99}');
    expect(summary(folder.start())).toEqual(MIA);
  });

  test('killed at any step, leaves the old family or the new, and never loses the old', async () => {
    const backup = await miasBackup();
    const seen = new Set<boolean>();
    for (let changes = 0, isDone = false; !isDone; changes += 1) {
      const folder = new TestFolder();
      const data = withSam(folder);
      const before = Object.entries(folder.files());
      const kill = killAfter(changes);
      await restore(data, backup, NOW);
      isDone = !kill.hasStruck;
      faults.now = undefined;
      const found = summary(folder.start());
      const isRestored = existsSync(folder.path('before-restore-1'));
      expect([found, folder.notices]).toEqual([isRestored ? MIA : SAM, []]);
      for (const [name, text] of before)
        expect(folder.read(isRestored ? `before-restore-1/${name}` : name)).toBe(text);
      expect(existsSync(folder.path('restore-staging'))).toBe(false);
      seen.add(isRestored);
    }
    expect([...seen]).toEqual([false, true]);
  });

  test('on a full disk changes nothing and leaves nothing behind', async () => {
    const [folder, backup] = [new TestFolder(), await miasBackup()];
    const data = withSam(folder);
    const before = folder.files();
    fillDisk('history.jsonl');
    expect(problemOf(await restore(data, backup, NOW))).toBe(
      'The backup could not be restored. The disk is full. Nothing was changed.',
    );
    expect(folder.files()).toEqual(before);
  });

  test('waits for seconds while a virus scanner holds the new files', async () => {
    const [folder, backup] = [new TestFolder(), await miasBackup()];
    const data = withSam(folder);
    let heldMs = 8000;
    vi.spyOn(Atomics, 'wait').mockImplementation(
      (...[, , , ms = 0]) => ((heldMs -= ms), 'timed-out'),
    );
    faults.now = (call, path) =>
      call === 'renameSync' && path.endsWith('restore-staging') && heldMs > 0 ? 'EPERM' : undefined;
    valueOf(await restore(data, backup, NOW));
    expect([summary(data), heldMs]).toEqual([MIA, 0]);
  });

  test('stuck halfway, saves nothing over the restored games and finishes at the next start', async () => {
    const [folder, backup] = [new TestFolder(), await miasBackup()];
    const data = withSam(folder);
    vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    faults.now = (call, path) =>
      call === 'renameSync' && /restore-ready.*top-ten/.test(path) ? 'EBUSY' : undefined;
    expect(problemOf(await restore(data, backup, NOW))).toContain(
      'Restart Guesswork to try again.',
    );
    play(data, 'stale', won('y'));
    expect(folder.trouble).toContain('Progress is not being saved');
    faults.now = undefined;
    expect(summary(folder.start())).toEqual(MIA);
  });
});

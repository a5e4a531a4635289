import type * as Fs from 'node:fs';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { refuse } from '../../shared/result';
import { valueOf } from '../../shared/testing';
import { addList } from '../lists/test-library';
import { contentsOf, readBackup, writeBackup, type Backup } from './backup';
import type { DataFolder } from './data-folder';
import { restore } from './restore';
import { faults, fillDisk, killAfter } from './test-faults';
import { MIA, NOW, TestFolder, addPlayer, play, summary, won } from './test-folder';

vi.mock('node:fs', async (real) =>
  (await import('./test-faults')).withFaults(await real<typeof Fs>()),
);

const SAM = { volume: 60, players: [{ name: 'Sam', move: 'his', history: ['x'] }], topTen: [] };

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  faults.now = undefined;
  vi.useRealTimers();
});

async function backUp(folder: TestFolder, data: DataFolder) {
  valueOf(await writeBackup(data, folder.outside('backup.json'), NOW));
  return valueOf(readBackup(folder.outside('backup.json')));
}

function miasBackup() {
  const folder = new TestFolder();
  return backUp(folder, folder.withMia());
}

function withSam(folder: TestFolder) {
  const data = folder.start();
  addPlayer(data, 'Sam');
  play(data, 'his', won('x'));
  return data;
}

describe('making a backup', () => {
  test('carries everything to an empty folder, and says what it holds', async () => {
    const [here, there] = [new TestFolder(), new TestFolder()];
    const data = here.withMia();
    const id = await addList(data.library, 'Zoo', 'yak: Hairy\nemu\n');
    addPlayer(data, 'Лена');
    const backup = await backUp(here, data);
    expect(contentsOf(backup)).toEqual({
      madeAt: '2026-03-01T18:00:00.000Z',
      playerNames: ['Mia', 'Лена'],
      games: 2,
      lists: 1,
      topTenEntries: 1,
    });
    valueOf(await restore(there.start(), backup, NOW));
    const restored = there.start();
    expect(summary(restored)).toEqual(summary(data));
    expect(valueOf(await restored.library.textOf(id))).toContain('\nEMU\nYAK: Hairy\n');
    expect(there.notices).toEqual([]);
  });

  test('includes progress that the data folder has no room for', async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    fillDisk('games.json.tmp');
    play(data, 'three', won('c'));
    expect(contentsOf(await backUp(folder, data)).games).toBe(3);
  });

  test("includes a match that is still in a later player's outbox", async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const playerIds = ['first', addPlayer(data, 'Sam')];
    killAfter(3);
    play(data, 'over', { kind: 'match', id: 'm', playerIds, winnerIds: [] });
    faults.now = undefined;
    const { players } = await backUp(folder, folder.start());
    expect(players.map(({ history }) => history.at(-1)?.played.id)).toEqual(['m', 'm']);
  });

  test.each([
    ['settings.json', 'the settings'],
    ['players.json', 'the players'],
    ['top-ten.json', 'the Top Ten'],
    ['players/first/games.json', "Mia's games"],
    ['players/first/history.jsonl', "Mia's history"],
    ['lists/index.json', 'the settings of your word lists'],
  ])('is refused when %s is from a newer version', async (name, holds) => {
    const folder = new TestFolder();
    folder.withMia();
    folder.write(name, '{"version":2}\n');
    expect(await writeBackup(folder.start(), folder.outside('backup.json'), NOW)).toEqual(
      refuse(`No backup was made, because the file with ${holds} is from a newer Guesswork.`),
    );
    expect(existsSync(folder.outside('backup.json'))).toBe(false);
  });

  test('on a full disk leaves the earlier backup whole', async () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const earlier = await backUp(folder, data);
    fillDisk();
    expect(await writeBackup(data, folder.outside('backup.json'), new Date())).toEqual(
      refuse('backup.json could not be saved, because the disk is full.'),
    );
    expect(valueOf(readBackup(folder.outside('backup.json')))).toEqual(earlier);
  });
});

describe('reading a backup', () => {
  async function readEdited(edit: (text: string) => string) {
    const folder = new TestFolder();
    await backUp(folder, folder.withMia());
    const path = folder.outside('backup.json');
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    return readBackup(path);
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
    ['has one bad line of history', (text) => text.replace('"guesses":5', '"guesses":-5')],
    ['has an id that is a path', (text) => text.replaceAll('"first"', '"../first"')],
    ['has games for nobody', (text) => text.replace('"first","saves"', '"other","saves"')],
    ['has one id twice', withTwin('first')],
  ])('refuses one that %s', async (_, edit) => {
    expect(await readEdited(edit)).toEqual(
      refuse('backup.json is damaged, or is not a Guesswork backup. Nothing was changed.'),
    );
  });

  test('refuses one from a newer version', async () => {
    expect(await readEdited((text) => text.replace('"version":1', '"version":2'))).toEqual(
      refuse('backup.json is from a newer Guesswork. Update this one first. Nothing was changed.'),
    );
  });

  test('keeps both of two players with one name, and tells them apart', async () => {
    const backup = valueOf(await readEdited(withTwin('second')));
    expect(contentsOf(backup).playerNames).toEqual(['Mia', 'MIA (2)']);
  });

  test('counts a game that is there twice once', async () => {
    const backup = valueOf(await readEdited((text) => text.replace('"id":"b"', '"id":"a"')));
    expect(contentsOf(backup).games).toBe(1);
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

    const undo = valueOf(readBackup(folder.path('before-restore-1/Guesswork backup.json')));
    expect(valueOf(await restore(data, undo, NOW))).toBe(folder.path('before-restore-2'));
    expect(summary(folder.start())).toEqual(SAM);
  });

  test('keeps a file from a newer version that it replaces', async () => {
    const folder = new TestFolder();
    folder.write('top-ten.json', '{"version":2}');
    valueOf(await restore(folder.start(), await miasBackup(), NOW));
    expect(folder.read('before-restore-1/top-ten.json')).toBe('{"version":2}');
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
    fillDisk('history.jsonl.tmp');
    expect(await restore(data, backup, NOW)).toEqual(
      refuse('The backup could not be restored, because the disk is full. Nothing was changed.'),
    );
    expect(folder.files()).toEqual(before);
  });

  test('stuck halfway, saves nothing over the restored games and finishes at the next start', async () => {
    const [folder, backup] = [new TestFolder(), await miasBackup()];
    const data = withSam(folder);
    faults.now = (call, path) =>
      call === 'renameSync' && /restore-ready.*top-ten/.test(path) ? 'EBUSY' : undefined;
    expect(await restore(data, backup, NOW)).toMatchObject({
      problem: expect.stringContaining('Restart Guesswork to try again.'),
    });
    play(data, 'stale', won('y'));
    expect(folder.trouble).toContain('Progress is not being saved');
    faults.now = undefined;
    expect(summary(folder.start())).toEqual(MIA);
  });
});

import { fstatSync, statSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../shared/family/games';
import { Progress } from '../../shared/family/progress';
import { valueOf } from '../../shared/testing';
import { writeBackup } from '../backup/backup';
import { restore } from '../backup/restore';
import { unpackBackup } from '../backup/unpack';
import { addList } from '../lists/test-home';
import { NOW, play, TestFolder, welcome, won } from './test-folder';

const flushed = vi.hoisted(() => new Set());

vi.mock('node:fs', async (real) => {
  const fs = await real();
  return { ...fs, fsyncSync: (file) => void flushed.add(fstatSync(file).ino) };
});

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

describe('a draft', () => {
  function typing() {
    const folder = new TestFolder();
    const data = folder.withMia();
    const before = folder.files();
    let { save } = GAMES.bagels.apply(GAMES.bagels.emptySave(), { type: 'arrive' }, Math.random);
    for (const draft of ['1', '12']) {
      const step = GAMES.bagels.apply(save, { type: 'type', draft }, Math.random);
      expect(step.isDraft).toBe(true);
      data.family.saveDraft('first', { bagels: (save = step.save) });
      data.lists.drafts.set('new', { name: 'Week', text: draft });
    }
    expect(folder.files()).toEqual(before);
    expect(GAMES.bagels.apply(save, { type: 'guess' }, Math.random).isDraft).toBeUndefined();
    return { folder, data };
  }

  test.each([
    ['a second later', () => vi.advanceTimersByTime(1000)],
    ['on exit', (data) => data.disk.flush()],
    ['when another player takes over', (data) => welcome(data, 'Sam')],
    ['before a backup', (data, folder) => writeBackup(data, folder.outside('b.json'), NOW)],
  ])('is written %s', async (_, act) => {
    const { folder, data } = typing();
    await act(data, folder);
    const { family, lists } = folder.start();
    expect(family.savesOf('first').bagels.game.draft).toBe('12');
    expect(lists.drafts.get('new').text).toBe('12');
  });

  test('never comes back over the answer that followed it', () => {
    const { folder, data } = typing();
    data.family.saveGames('first', { bagels: GAMES.bagels.emptySave() }, [], NOW);
    data.lists.drafts.set('new', null);
    const answered = folder.files();
    expect(JSON.parse(answered['players/first/games.json']).saves.bagels.game).toBeNull();
    vi.advanceTimersByTime(1000);
    expect(folder.files()).toEqual(answered);
  });
});

test.skipIf(process.platform === 'win32')('a folder is flushed after a rename in it', async () => {
  const folder = new TestFolder();
  const data = folder.start();
  const expectFlushed = async (names, act) => {
    flushed.clear();
    await act();
    expect(names.filter((name) => !flushed.has(statSync(folder.path(name)).ino))).toEqual([]);
  };
  await expectFlushed([''], () => welcome(data, 'Mia'));
  await expectFlushed(['', 'players', 'players/first'], () => play(data, 'one'));
  valueOf(await writeBackup(data, folder.outside('b.json'), NOW));
  await expectFlushed(['', 'players', 'players/first', 'lists', 'before-restore-1'], () =>
    restore(data, valueOf(unpackBackup(folder.outside('b.json'))), NOW),
  );
});

describe('the first go at a puzzle', () => {
  function withGoes() {
    const folder = new TestFolder();
    const go = (id, code, guesses) => ({ ...won(id), origin: 'puzzle', code, guesses });
    play(
      folder.withMia(),
      'x',
      go('c', 'AAA-AAB', 2),
      go('d', 'AAA-AAA', 7),
      go('e', 'AAA-AAA', 1),
    );
    return folder;
  }

  test('is found without going through the other games', () => {
    const history = withGoes().start().family.historyOf('first');
    const add = vi.spyOn(Progress.prototype, 'add');
    expect([history.firstTry('AAA-AAA').effort, history.firstTry('BBB-BBB')]).toEqual([7, null]);
    expect(add.mock.calls.map(([{ id }]) => id)).toEqual(['d', 'e']);
  });

  test('comes from the copy if its line is damaged', () => {
    const [folder, name] = [withGoes(), 'players/first/history.jsonl'];
    folder.write(name, folder.read(name).replace('"guesses":7', '"guesses":?'));
    expect(folder.start().family.historyOf('first').firstTry('AAA-AAA').effort).toBe(7);
  });
});

test.each([
  ['as it was renamed', false, 'Week 2'],
  ['from its first line if the index is lost', true, 'Week 1'],
])('a damaged list is named %s', async (_, isIndexLost, name) => {
  const folder = new TestFolder();
  const { lists } = folder.start();
  const id = await addList(lists, 'Week 1', 'cat\ndog\n');
  await lists.editor.rename(id, 'Week 2');
  for (const file of [`lists/${id}.words`, `lists/${id}.words.bak`])
    folder.write(file, folder.read(file).slice(0, -3));
  if (isIndexLost) for (const end of ['', '.bak']) folder.write(`lists/index.json${end}`, '');
  await folder.start().lists.library.summaries();
  expect(folder.notices.at(-1)).toContain(name);
  expect(folder.notices.join()).not.toContain(id);
});

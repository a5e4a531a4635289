import type * as Fs from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { erase } from '../../shared/games/hangman/top-ten';
import { removePlayer } from '../../shared/players/roster';
import { worded } from '../../shared/testing';
import { faults, fillDisk, killAfter } from '../storage/test-faults';
import { openWindowFile } from '../window/window-memory';
import type { DataFolder } from './data-folder';
import {
  historyIds,
  MIA,
  NOW,
  play,
  score,
  summary,
  TestFolder,
  welcome,
  won,
} from './test-folder';

vi.mock('node:fs', async (real) =>
  (await import('../storage/test-faults')).withFaults(await real<typeof Fs>()),
);

const HISTORY = 'players/first/history.jsonl';
const RETRY_MS = 3000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  faults.now = undefined;
  vi.useRealTimers();
});

/** Kills the step at each change that it makes to the disk, and gives what the restarts found. */
function outcomesOfKills(prepare: (folder: TestFolder) => () => void, notices = 0) {
  const outcomes = new Map<string, object>();
  for (let changes = 0, isDone = false; !isDone; changes += 1) {
    const folder = new TestFolder();
    const step = prepare(folder);
    const kill = killAfter(changes);
    step();
    isDone = !kill.hasStruck;
    faults.now = undefined;
    const found = summary(folder.start());
    expect(folder.notices.length).toBeLessThanOrEqual(notices);
    const ids = folder.files()[HISTORY]?.match(/"id":"\w+"/g) ?? [];
    expect(ids).toEqual([...new Set(ids)]);
    outcomes.set(JSON.stringify(found), found);
  }
  return [...outcomes.values()];
}

const mia = (move: string, history: string[], topTen: string[]) => ({
  ...MIA,
  players: [{ name: 'Mia', move, history }],
  topTen,
});

describe('a kill between any two writes', () => {
  test('leaves a finishing move either unmade, or in the history and the Top Ten once', () => {
    const outcomes = outcomesOfKills((folder) => {
      const data = folder.withMia();
      return () => play(data, 'three', won('c'), score('t', 2));
    });
    expect(outcomes).toEqual([MIA, mia('three', ['a', 'b', 'c'], ['s', 't'])]);
  });

  test('does the same for the first game that a family finishes', () => {
    const outcomes = outcomesOfKills((folder) => {
      const data = folder.start();
      return () => play(data, 'one', won('a'), score('s'));
    });
    expect(outcomes).toMatchObject([
      { players: [{ move: undefined, history: [] }], topTen: [] },
      { players: [{ move: 'one', history: ['a'] }], topTen: ['s'] },
    ]);
  });

  test('gives a match to all of its players or to none', () => {
    const outcomes = outcomesOfKills((folder) => {
      const data = folder.withMia();
      const playerIds = ['first', welcome(data, 'Sam')];
      const match = { kind: 'match', game: 'party', id: 'm', playerIds, winnerIds: [] } as const;
      return () => data.family.saveGames('first', {}, [match], new Date());
    });
    expect(outcomes).toMatchObject([
      { players: [{ history: ['a', 'b'] }, { history: [] }] },
      { players: [{ history: ['a', 'b', 'm'] }, { history: ['m'] }] },
    ]);
  });

  test('loses nothing when it strikes again during the recovery', () => {
    const outcomes = outcomesOfKills((folder) => {
      const data = folder.withMia();
      killAfter(2);
      play(data, 'three', won('c'), score('t', 2));
      return () => summary(folder.start());
    });
    expect(outcomes).toEqual([mia('three', ['a', 'b', 'c'], ['s', 't'])]);
  });

  test('loses nothing while damaged files are being mended', () => {
    const outcomes = outcomesOfKills((folder) => {
      folder.withMia();
      const text = folder.read(HISTORY);
      folder.write(HISTORY, text.replace('"id":"b"', '"id":"?"'));
      folder.write(`${HISTORY}.bak`, text.replace('"id":"a"', '"id":"?"'));
      folder.write('top-ten.json', '');
      return () => summary(folder.start());
    }, 2);
    expect(outcomes).toEqual([MIA]);
  });

  test('never leaves a record ahead of its move while waiting writes catch up', () => {
    const outcomes = outcomesOfKills((folder) => {
      const data = folder.withMia();
      fillDisk();
      play(data, 'three', won('c'), score('t', 2));
      play(data, 'four', won('d'), score('u', 1));
      return () => data.disk.flush();
    });
    expect(outcomes).toEqual([MIA, mia('four', ['a', 'b', 'c', 'd'], ['s', 't', 'u'])]);
  });
});

describe('when writes fail', () => {
  function resume() {
    faults.now = undefined;
    vi.advanceTimersByTime(RETRY_MS);
  }

  function playOn(data: DataFolder) {
    play(data, 'three', won('c'), score('t', 2));
    vi.advanceTimersByTime(RETRY_MS);
    play(data, 'four', won('d'));
  }

  test.each(['', 'games.json.bak.tmp', 'history.jsonl', 'history.jsonl.bak', 'top-ten.json.tmp'])(
    'play goes on, and all of it is saved once there is room for "*%s"',
    (ending) => {
      const folder = new TestFolder();
      const data = folder.withMia();
      const played = mia('four', ['a', 'b', 'c', 'd'], ['s', 't']);
      fillDisk(ending);
      playOn(data);
      expect(folder.trouble).toMatch(
        /\.jsonl? (is|are) not being saved\. The disk is full\. You can keep playing\.$/,
      );
      expect(summary(data)).toEqual(played);
      resume();
      expect([folder.trouble, folder.notices]).toEqual([null, []]);
      expect(JSON.parse(folder.read('players/first/games.json')).outbox).toEqual([]);
      expect(summary(folder.start())).toEqual(played);
      expect(folder.notices).toEqual([]);
    },
  );

  test.each(['window.json', 'top-ten.json', 'games.json'])(
    'only %s waits, and is named, when only it cannot be written',
    (name) => {
      const folder = new TestFolder();
      const data = folder.withMia();
      fillDisk(`${name}.tmp`);
      openWindowFile(folder.root, data.disk).save({
        bounds: null,
        maximized: true,
        fullScreen: false,
      });
      playOn(data);
      expect(folder.trouble).toContain(`${name} is not being saved`);
      expect(worded(data.disk.unsaved)).toEqual([expect.stringContaining(name)]);
      faults.now = undefined;
      const move = name === 'games.json' ? 'two' : 'four';
      expect(summary(folder.start())).toEqual(mia(move, ['a', 'b', 'c', 'd'], ['s', 't']));
    },
  );

  test('quitting on a full disk leaves every file as it was', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const before = folder.files();
    fillDisk();
    playOn(data);
    expect(folder.files()).toEqual(before);
  });

  test('half a line of history is taken back, so the next start finds no damage', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    fillDisk('history.jsonl');
    play(data, 'three', won('c'));
    faults.now = undefined;
    expect(historyIds(folder.start().family)).toEqual(['a', 'b', 'c']);
    expect(folder.notices).toEqual([]);
  });

  test('damage found on a full disk is told once, and set aside once', () => {
    const folder = new TestFolder();
    folder.withMia();
    folder.write(HISTORY, 'spoilt');
    fillDisk('history.jsonl.tmp');
    playOn(folder.start());
    resume();
    expect(folder.notices).toHaveLength(1);
    expect(Object.keys(folder.files()).filter((name) => name.includes('damaged'))).toHaveLength(1);
    expect(historyIds(folder.start().family)).toEqual(['a', 'b', 'c', 'd']);
  });

  test('a player removed meanwhile does not come back', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    const sam = welcome(data, 'Sam');
    fillDisk();
    play(data, 'his', won('c'));
    data.family.changeRoster(removePlayer(data.family.roster, sam, NOW, Math.random));
    resume();
    expect(summary(folder.start())).toEqual(MIA);
  });

  test('a score erased meanwhile does not come back', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    fillDisk();
    play(data, 'three', score('t'));
    data.topTen.change('hangman', erase);
    resume();
    expect(summary(folder.start())).toMatchObject({ topTen: [] });
  });

  test('a file that is held for seconds is saved without a notice, and one held for good is named', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    const hold = () => (faults.now = (call) => (call === 'renameSync' ? 'EPERM' : undefined));
    hold();
    play(data, 'three');
    vi.advanceTimersByTime(4000);
    expect(folder.trouble).toBeNull();
    faults.now = undefined;
    vi.advanceTimersByTime(250);
    expect([folder.trouble, data.disk.unsaved]).toEqual([null, []]);

    hold();
    play(data, 'four');
    vi.advanceTimersByTime(5250);
    expect(folder.trouble).toContain("Mia's games.json is not being saved. Permission was denied.");
  });

  test('a file that a virus scanner holds for a moment is saved without a notice', () => {
    const folder = new TestFolder();
    const data = folder.withMia();
    let refusals = 3;
    faults.now = (call) => (call === 'renameSync' && refusals-- > 0 ? 'EPERM' : undefined);
    play(data, 'three');
    expect(folder.trouble).toBeNull();
    expect(summary(folder.start())).toEqual(mia('three', ['a', 'b'], ['s']));
  });
});

import { mkdirSync, rmSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../shared/family/settings';
import type { Match } from '../../shared/games/party/state';
import { FORMAT_VERSION } from '../storage/versions';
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

const GAMES = 'players/first/games.json';
const HISTORY = 'players/first/history.jsonl';
const FILES = [
  'settings.json',
  'players.json',
  'window.json',
  'top-ten.json',
  'matches.json',
  GAMES,
  HISTORY,
];
const PLACE = { bounds: null, maximized: true, fullScreen: false };
const SEAT = { playerId: null, name: 'Gran', avatar: '🐸', score: 2 } as const;
const MATCH = {
  id: 'm',
  seats: [SEAT, SEAT],
  rounds: 1,
  choice: null,
  plays: 'words',
  numberGame: 'bagels',
  place: 1,
  word: null,
  number: null,
  turn: 0,
  numberTurn: 0,
  earlierWords: [],
  feats: [],
  isFair: false,
};
const WHOLE = { ...MIA, window: PLACE, matches: [MATCH] };
const NEWER = '{"version":99,"all":"different"}\n';

const HARMS: [string, (text: string) => string][] = [
  ['truncated', (text) => text.slice(0, -15)],
  ['empty', () => ''],
  ['of the wrong shape', () => `{"version":${FORMAT_VERSION},"players":7}`],
  ['without a version', (text) => text.replace('"version"', '"release"')],
  ['zeroed by a power cut', (text) => '\0'.repeat(text.length)],
];

function saveMatches({ family }: DataFolder, matches: Match[]) {
  const id = family.roster.currentId;
  family.saveGames(id, { party: { ...family.savesOf(id).party, matches } }, [], NOW);
}

function usedFolder() {
  const folder = new TestFolder();
  const data = folder.withMia();
  openWindowFile(folder.root, data.disk).save(PLACE);
  saveMatches(data, [MATCH]);
  return folder;
}

function openAll(folder: TestFolder) {
  const data = folder.start();
  return {
    ...summary(data),
    matches: data.family.matches,
    window: openWindowFile(folder.root, data.disk).value,
  };
}

function changeEverything(folder: TestFolder) {
  const data = folder.start();
  data.settings.save(DEFAULT_SETTINGS);
  openWindowFile(folder.root, data.disk).save({ ...PLACE, fullScreen: true });
  play(data, 'three', won('c'), score('t'));
  saveMatches(data, [{ ...MATCH, turn: 1 }]);
  welcome(data, 'Sam');
}

describe.each(FILES)('%s', (name) => {
  test.each(HARMS)('%s: it is set aside, its copy takes over, and that is said once', (_, harm) => {
    const folder = usedFolder();
    const harmed = harm(folder.read(name));
    folder.write(name, harmed);
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toEqual([expect.stringContaining('damaged and has been set aside')]);
    expect(folder.read(`${name}.damaged-1`)).toBe(harmed);
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toEqual([]);
  });

  test('deleted: its copy takes over', () => {
    const folder = usedFolder();
    rmSync(folder.path(name));
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toEqual([expect.stringContaining('was missing')]);
  });

  test('a damaged copy is mended quietly, in time for when it is needed', () => {
    const folder = usedFolder();
    folder.write(`${name}.bak`, '');
    openAll(folder);
    expect(folder.notices).toEqual([]);
    folder.write(name, '');
    expect(openAll(folder)).toEqual(WHOLE);
  });

  test('damaged along with its copy: both are kept, and so is earlier damage', () => {
    const folder = usedFolder();
    folder.write(`${name}.damaged-1`, 'earlier');
    folder.write(name, 'main');
    folder.write(`${name}.bak`, 'copy');
    changeEverything(folder);
    expect(folder.notices).toHaveLength(1);
    expect(folder.files()).toMatchObject({
      [`${name}.damaged-1`]: 'earlier',
      [`${name}.damaged-2`]: 'main',
      [`${name}.bak.damaged-1`]: 'copy',
    });
  });

  test.each([name, `${name}.bak`])('%s from a newer version is never written', (newer) => {
    const folder = usedFolder();
    folder.write(newer, NEWER);
    const before = [folder.read(name), folder.read(`${name}.bak`)];
    changeEverything(folder);
    expect(folder.notices).toEqual([expect.stringContaining('is from a newer Guesswork')]);
    expect([folder.read(name), folder.read(`${name}.bak`)]).toEqual(before);
  });

  test('out of reach: it is left alone, and the other files are still saved', () => {
    const folder = usedFolder();
    const copy = folder.read(`${name}.bak`);
    rmSync(folder.path(name));
    mkdirSync(folder.path(name));
    changeEverything(folder);
    expect(folder.notices).toEqual([expect.stringContaining('could not be read')]);
    expect(folder.read(`${name}.bak`)).toBe(copy);
    expect(folder.trouble).toBeNull();
  });

  test('saved by Notepad, it still opens', () => {
    const folder = usedFolder();
    folder.write(name, `\uFEFF${folder.read(name).replaceAll('\n', '\r\n')}`);
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toEqual([]);
  });
});

test('opening a sound folder changes no file', () => {
  const folder = usedFolder();
  const before = folder.files();
  openAll(folder);
  expect(folder.files()).toEqual(before);
});

test('with the list of players lost, each folder of games still has an owner', () => {
  const folder = new TestFolder();
  const data = folder.withMia();
  const sam = welcome(data, 'Sam');
  play(data, 'his', won('c'));
  for (const name of ['players.json', 'players.json.bak']) folder.write(name, '');
  const { family } = folder.start();
  expect([historyIds(family), historyIds(family, sam)]).toEqual([['a', 'b'], ['c']]);
});

test('a file in place of the folder of players does not stop the app from opening', () => {
  const folder = new TestFolder();
  folder.write('players', 'in the way');
  expect(folder.start().family.roster.currentId).toBe('first');
});

test.each([HISTORY, 'top-ten.json'])('what %s could not take reaches it once it can', (name) => {
  const folder = usedFolder();
  const text = folder.read(name);
  folder.write(name, NEWER);
  play(folder.start(), 'three', won('c'), score('t', 2));
  folder.write(name, text);
  expect(summary(folder.start())).toMatchObject({
    players: [{ history: ['a', 'b', 'c'] }],
    topTen: ['s', 't'],
  });
});

describe('a history', () => {
  const spoil = (folder: TestFolder, name: string, id: string) =>
    folder.write(name, folder.read(name).replace(`"id":"${id}"`, `"id":"?"`));

  test('is pieced together in order when each file has lost a different line', () => {
    const folder = usedFolder();
    spoil(folder, HISTORY, 'b');
    spoil(folder, `${HISTORY}.bak`, 'a');
    expect(historyIds(folder.start().family)).toEqual(['a', 'b']);
  });

  test('keeps its order when the copy has lost an early line', () => {
    const folder = usedFolder();
    folder.write(`${HISTORY}.bak`, folder.read(HISTORY).replace(/.*"id":"a".*\n/, ''));
    expect(historyIds(folder.start().family)).toEqual(['a', 'b']);
  });

  test('cut at the end of a line gets the rest back from its copy', () => {
    const folder = usedFolder();
    folder.write(HISTORY, folder.read(HISTORY).replace(/.*\n$/, ''));
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toHaveLength(1);
  });

  test.each<[string, (folder: TestFolder) => void, string[]]>([
    ['deleted', (folder) => rmSync(folder.path(HISTORY)), ['a', 'b', 'c']],
    ['emptied', (folder) => folder.write(HISTORY, ''), ['a', 'b', 'c']],
    ['added to', (folder) => play(folder.start(), 'other', won('x')), ['a', 'b', 'x', 'c']],
    [
      'deleted with its folder',
      (at) => rmSync(at.path('players'), { recursive: true }),
      ['a', 'b', 'c'],
    ],
  ])('%s while the app runs goes on being saved', (_, meddle, ids) => {
    const folder = new TestFolder();
    const data = folder.withMia();
    meddle(folder);
    play(data, 'three', won('c'));
    expect(data.disk.unsaved).toEqual([]);
    expect(historyIds(folder.start().family)).toEqual(ids);
    expect(folder.notices).toEqual([]);
  });
});

describe('one bad part of a file', () => {
  function spoil(folder: TestFolder, names: string[], good: string | RegExp, bad: string) {
    for (const name of names) folder.write(name, folder.read(name).replace(good, bad));
  }

  test('is taken from the copy, and named', () => {
    const folder = usedFolder();
    spoil(folder, ['settings.json'], /"volume": 20/, '"volume": "loud"');
    spoil(folder, ['settings.json'], '"abc"', '"qwerty"');
    expect(folder.start().settings.value).toMatchObject({ volume: 20, keyboard: 'qwerty' });
    expect(folder.notices).toEqual([expect.stringContaining('has filled in volume.')]);
  });

  test.each<[string, string | RegExp, string, string]>([
    [GAMES, '"swapWords": false,', '', 'saves › guess-it › options › swapWords'],
    ['players.json', '🦊', 'fox', 'players › 1 › avatar'],
    ['top-ten.json', /"helped": false/, '"helped": 0', 'hangman › entries › 1 › helped'],
  ])('of %s and of its copy costs only that part', (name, good, bad, part) => {
    const folder = usedFolder();
    spoil(folder, [name, `${name}.bak`], good, bad);
    expect(openAll(folder)).toEqual(WHOLE);
    expect(folder.notices).toEqual([expect.stringContaining(`was kept except ${part}.`)]);
    expect(folder.files()).toHaveProperty([`${name}.damaged-1`]);
    openAll(folder);
    expect(folder.notices).toEqual([]);
  });

  test('is not a game that the file is too old to know', () => {
    const folder = usedFolder();
    spoil(folder, [GAMES, `${GAMES}.bak`], '"bagels": {', '"forgotten": {');
    expect([openAll(folder), folder.notices]).toEqual([WHOLE, []]);
  });
});

describe.each(FILES)('while the app runs, %s', (name) => {
  function meddle(harm: (path: string) => void) {
    const folder = new TestFolder();
    const data = folder.withMia();
    saveMatches(data, [MATCH]);
    openWindowFile(folder.root, data.disk).save(PLACE);
    for (const twin of [name, `${name}.bak`]) harm(folder.path(twin));
    data.disk.flush();
    return { folder, data };
  }

  test.each<[string, (path: string) => void]>([
    ['deleted', (path) => rmSync(path)],
    ['emptied', (path) => truncateSync(path)],
  ])('%s with its copy is written again from memory, with a notice', (_, harm) => {
    const { folder } = meddle(harm);
    expect(folder.notices).toEqual([expect.stringContaining('has been written again')]);
    expect([openAll(folder), folder.notices]).toEqual([WHOLE, []]);
  });

  test('out of reach for a while is written once it is not', () => {
    const { folder, data } = meddle((path) => (rmSync(path), mkdirSync(path)));
    expect(folder.trouble).toContain('is not being saved. It is a folder.');
    for (const twin of [name, `${name}.bak`]) rmSync(folder.path(twin), { recursive: true });
    data.disk.flush();
    expect(folder.trouble).toBeNull();
    expect(openAll(folder)).toEqual(WHOLE);
  });
});

test('a change to a file from a newer version counts as unsaved', () => {
  const folder = usedFolder();
  folder.write('settings.json', NEWER);
  const data = folder.start();
  expect(data.disk.unsaved).toEqual([]);
  data.settings.save(DEFAULT_SETTINGS);
  expect(data.disk.unsaved).toEqual(['settings.json']);
});

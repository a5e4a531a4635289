import { describe, expect, it } from 'vitest';
import { problemOf, valueOf } from '../../shared/testing';
import { localeAskedFor, playerArguments, readCommandLine } from './command-line';

const LINUX = { platform: 'linux', folder: '/home/ann' };
const MAC = { platform: 'darwin', folder: '/Users/ann' };
const WINDOWS = { platform: 'win32', folder: 'C:\\Users\\Ann' };
const PLAIN = { game: null, player: null, quiet: false, unique: false, listPath: null };

const read = (words: string[], caller = LINUX) => valueOf(readCommandLine(words, caller));

it('asks for nothing by default', () => {
  expect(read([])).toEqual(PLAIN);
});

it.each(['guess-it', 'bagels', 'hangman', 'children', 'party'])('opens %s', (game) => {
  expect(read(['--game', game])).toEqual({ ...PLAIN, game });
  expect(read([`--game=${game.toUpperCase()}`])).toEqual({ ...PLAIN, game });
});

it.each(['Ann Lee', '小明', 'a=b', '🦊'.repeat(60)])('picks the player %s', (player) => {
  expect(read(['--player', player])).toEqual({ ...PLAIN, player });
  expect(read([`--player=${player}`])).toEqual({ ...PLAIN, player });
});

it('takes a language, and knows it even when the rest is wrong', () => {
  expect(read(['--language', 'pt-br'])).toEqual({ ...PLAIN, locale: 'pt-BR' });
  expect(read(['--language=de-CH'])).toEqual({ ...PLAIN, locale: 'de' });
  expect(problemOf(readCommandLine(['--language=xx-YY'], LINUX))).toMatch(/^"xx-YY" is not a lang/);
  expect(problemOf(readCommandLine(['--language'], LINUX))).toContain('needs a value');
  expect([['--what', '--language', 'uk'], ['--help']].map(localeAskedFor)).toEqual([
    'uk',
    undefined,
  ]);
});

it('takes everything together, in any order', () => {
  expect(read(['week.txt', '/shhh', '--player', 'Ann', '--unique', '--game', 'children'])).toEqual({
    game: 'children',
    player: 'Ann',
    quiet: true,
    unique: true,
    listPath: '/home/ann/week.txt',
  });
});

describe.each([LINUX, MAC, WINDOWS])('on $platform', (caller) => {
  it.each(['--shhh', '/shhh', '/SHHH', '/Shhh'])('is quiet for %s', (word) => {
    expect(read([word], caller)).toEqual({ ...PLAIN, quiet: true });
  });

  it.each(['--unique', '/unique', '/UNIQUE'])('opens You Guess It for %s', (word) => {
    expect(read([word], caller)).toEqual({ ...PLAIN, unique: true, game: 'guess-it' });
  });
});

it('lets --game say where /unique opens', () => {
  expect(read(['/unique', '--game', 'bagels'])).toEqual({ ...PLAIN, unique: true, game: 'bagels' });
});

describe('a list', () => {
  it.each([
    [LINUX, 'week 1.txt', '/home/ann/week 1.txt'],
    [LINUX, '../ben/WORDS.LST', '/home/ben/WORDS.LST'],
    [LINUX, '/shhh/unique', '/shhh/unique'],
    [LINUX, 'file:///media/caf%C3%A9%20words.txt', '/media/café words.txt'],
    [MAC, './week.txt', '/Users/ann/week.txt'],
    [MAC, 'file://localhost/Volumes/USB/week.txt', '/Volumes/USB/week.txt'],
    [WINDOWS, 'lists/week.txt', 'C:\\Users\\Ann\\lists\\week.txt'],
    [WINDOWS, 'A:\\HANGMAN.LST', 'A:\\HANGMAN.LST'],
    [WINDOWS, '\\\\school\\share\\week.txt', '\\\\school\\share\\week.txt'],
    [WINDOWS, 'FILE:///D:/week%201.txt', 'D:\\week 1.txt'],
  ])('opens in Hangman: $1 on $0.platform', (caller, word, listPath) => {
    expect(read([word], caller)).toEqual({ ...PLAIN, listPath });
  });

  it.each(['children', 'party'])('opens in %s when --game says so', (game) => {
    expect(read(['--game', game, 'week.txt'])).toMatchObject({ game });
  });

  it('is not looked for when a script passes an empty argument', () => {
    expect(read([''])).toEqual(PLAIN);
  });
});

it.each([
  [['--help'], 'help'],
  [['-h'], 'help'],
  [['/?'], 'help'],
  [['--game', 'chess', '--help'], 'help'],
  [['--version'], 'version'],
])('answers %j with the %s', (words, answer) => {
  expect(read(words)).toBe(answer);
});

it.each([
  [['--game', 'chess'], '"chess" is not a game'],
  [['--game'], '--game needs a value'],
  [['--game='], '--game needs a value'],
  [['--player', ' '], '--player needs a value'],
  [['--player', '--shhh'], '--player needs a value'],
  [['--player', '/shhh'], '--player needs a value'],
  [['--player', 'x'.repeat(61)], 'longer than 60'],
  [['one.txt', 'two.txt'], '"two.txt" is a second'],
  [['--game', 'bagels', 'week.txt'], '"/home/ann/week.txt" cannot be opened'],
  [['file://school/week.txt'], '"file://school/week.txt" is not a file'],
])('names the mistake in %j', (words, problem) => {
  expect(problemOf(readCommandLine(words, LINUX))).toContain(problem);
});

it.each([
  '--shh',
  '-x',
  '--gmae=bagels',
  '--palyer=Ann',
  '--player-name=Ann',
  '--unique=yes',
  '--list=a.txt',
])('says that %s is not an option', (word) => {
  expect(problemOf(readCommandLine([word], LINUX))).toBe(`"${word}" is not an option.`);
});

it.each([
  '--user-data-dir=/tmp/family',
  '--remote-debugging-port=0',
  '--inspect=0',
  '--inspect-brk',
  '--lang=de',
  '--log-net-log=net.json',
  '--password-store=basic',
  '--js-flags=--expose-gc',
  '--no-sandbox',
  '--disable-gpu',
  '--mute-audio',
  '--ozone-platform=wayland',
  '--force-device-scale-factor=2',
  '--class=guesswork',
  '--v=1',
  '--updated',
  '-psn_0_12345',
])('leaves %s to the runtime', (word) => {
  expect(read([word, '--game', 'bagels'])).toEqual({ ...PLAIN, game: 'bagels' });
});

it("drops the program, and the app's folder when run from a checkout", () => {
  expect(playerArguments(['guesswork', 'week.txt'], true)).toEqual(['week.txt']);
  expect(playerArguments(['electron', '--inspect=0', '.', 'week.txt'], false)).toEqual([
    '--inspect=0',
    'week.txt',
  ]);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  appUserModelId,
  mayHangAtExit,
  mayHaveGraphicsCard,
  startingFolder,
  usualPaper,
  withExtension,
} from './platform';

const packaging = readFileSync(new URL('../../electron-builder.yml', import.meta.url), 'utf8');

it.each([
  ['linux', '', false],
  ['linux', '/dev/dri', true],
  ['linux', '/dev/nvidiactl', true],
  ['linux', '/dev/dxg', true],
  ['win32', '', true],
  ['darwin', '', true],
])('on %s with the device "%s", may have a graphics card: %s', (platform, device, expected) => {
  expect(mayHaveGraphicsCard(platform, (path) => path === device)).toBe(expected);
});

it("gives Windows alone the installer's id", () => {
  const appId = /^appId: (.+)$/m.exec(packaging)?.[1];
  expect(['win32', 'darwin', 'linux'].map(appUserModelId)).toEqual([appId, undefined, undefined]);
});

it.each([
  [[], 'documents'],
  [['documents'], 'home'],
  [['documents', 'home'], ''],
])('with %j missing, starts a file dialog in "%s"', (missing: string[], expected) => {
  const getPath = (name: string) => {
    if (missing.includes(name)) throw new Error(`Failed to get '${name}' path`);
    return name;
  };
  expect(startingFolder(getPath)).toBe(expected);
});

it.each([
  ['/a.b/Week 3', '/a.b/Week 3.txt'],
  ['C:\\Lists\\Mr. Brown words', 'C:\\Lists\\Mr. Brown words.txt'],
  ['/lists/OWN.LST', '/lists/OWN.LST'],
  ['/taken', '/taken'],
])('saves %s as %s', (typed, saved) => {
  expect(withExtension(typed, 'txt', (path) => path === '/taken.txt')).toBe(saved);
});

it.each([
  ['linux', true],
  ['darwin', false],
  ['win32', false],
])('on %s, a stuck speech service could hold up the exit: %s', (platform, mayHang) => {
  expect(mayHangAtExit(platform)).toBe(mayHang);
});

it.each([
  ['darwin', {}, 'CA', 'Letter'],
  ['win32', {}, 'MX', 'Letter'],
  ['darwin', { LANG: 'en_US.UTF-8' }, 'GB', 'A4'],
  ['linux', { LANG: 'fr_CA.UTF-8' }, '', 'Letter'],
  ['linux', { LANG: 'en_US.UTF-8', LC_PAPER: 'de_DE.UTF-8' }, 'US', 'A4'],
  ['linux', { LANG: 'C.UTF-8' }, '', 'A4'],
])('on %s with %o in region "%s", paper is %s', (platform, env, region, paper) => {
  expect(usualPaper(platform, env, region)).toBe(paper);
});

import { expect, it } from 'vitest';
import { problemOf, valueOf } from '../testing';
import { readName, sameName, STAND_IN_NAMES } from './names';

const read = (typed: string, taken: string[] = []) => readName(typed, taken, () => 0);

it.each(['Zoë', "O'Neil", '小明', 'Маша', 'ليلى', '👩\u200D🚀', '__proto__', '../..', '<b>'])(
  'takes %s as it is',
  (name) => {
    expect(valueOf(read(name))).toBe(name);
  },
);

it('tidies spaces, control characters and accents', () => {
  expect(valueOf(read('  Zoe\u0308 \t\0Ann\n'))).toBe('Zoë Ann');
});

it('takes up to sixty characters, however they are stored', () => {
  expect(read('🦊'.repeat(60)).ok).toBe(true);
  expect(problemOf(read('x'.repeat(61)))).toMatch(/up to 60 characters/);
});

it('has thirty different stand-ins, Hey You among them', () => {
  const names = Array.from({ length: 300 }, (_, n) => valueOf(readName('', [], () => n / 300)));
  expect(new Set(names).size).toBe(30);
  expect(names).toContain('Hey You');
});

it.each(['', '   ', '\u200B', '\u200E \u3164'])(
  'gives a stand-in for the blank name %j',
  (typed) => {
    expect(STAND_IN_NAMES).toContain(valueOf(read(typed)));
  },
);

it('prefers a stand-in that nobody has, but never runs out', () => {
  expect(valueOf(read('', ['HEY YOU']))).not.toBe('Hey You');
  expect(STAND_IN_NAMES).toContain(valueOf(read('', STAND_IN_NAMES)));
});

it.each([
  ['Ann', 'ANN', true],
  ['Маша', 'маша', true],
  ['Rene', 'René', false],
  ['小明', '小红', false],
  ['🦊', '🐼', false],
])('on whether %s is %s, says %s', (one, other, same) => {
  expect(sameName(one, other)).toBe(same);
});

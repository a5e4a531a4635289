import { expect, it } from 'vitest';
import { problemOf, t, valueOf } from '../testing';
import { readName, sameName, surpriseName } from './names';

const SURPRISES = t.lines('name.surprises');

it.each(['Zoë', "O'Neil", '小明', 'Маша', 'ليلى', '👩\u200D🚀', '__proto__', '../..', '<b>'])(
  'takes %s as it is',
  (name) => {
    expect(valueOf(readName(name))).toBe(name);
  },
);

it('tidies spaces, control characters and accents', () => {
  expect(valueOf(readName('  Zoe\u0308 \t\0Ann\n'))).toBe('Zoë Ann');
});

it('takes up to sixty characters, however they are stored', () => {
  expect(readName('🦊'.repeat(60)).ok).toBe(true);
  expect(problemOf(readName('x'.repeat(61)))).toMatch(/up to 60 characters/);
});

it('has thirty different surprise names, Hey You among them', () => {
  const names = Array.from({ length: 300 }, (_, n) => surpriseName(SURPRISES, [], () => n / 300));
  expect(new Set(names).size).toBe(30);
  expect(names).toContain('Hey You');
});

it.each(['', '   ', '\u200B', '\u200E \u3164'])('takes %j as no name', (typed) => {
  expect(valueOf(readName(typed))).toBe('');
});

it('prefers a surprise name that nobody has, but never runs out', () => {
  expect(surpriseName(SURPRISES, ['HEY YOU'], () => 0)).not.toBe('Hey You');
  expect(SURPRISES).toContain(surpriseName(SURPRISES, [...SURPRISES], () => 0));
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

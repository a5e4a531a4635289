import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { problemOf, valueOf } from '../testing';
import { drawSecret, readGuess, readSecret, type NumberRules } from './rules';

const REPEATS: NumberRules = { game: 'guess-it', unique: false };
const UNIQUE: NumberRules = { game: 'guess-it', unique: true };
const NO_ZERO: NumberRules = { game: 'bagels', digits: 3, allowZero: false };
const ZERO: NumberRules = { game: 'bagels', digits: 3, allowZero: true };

function secrets(rules: NumberRules): string[] {
  const random = seededRandom(1);
  return Array.from({ length: 500 }, () => drawSecret(rules, random));
}

const hasRepeat = (number: string) => /(.).*\1/.test(number);

describe('a secret', () => {
  it.each<[NumberRules, RegExp]>([
    [REPEATS, /^\d{4}$/],
    [UNIQUE, /^\d{4}$/],
    [NO_ZERO, /^[1-9]{3}$/],
    [{ game: 'bagels', digits: 2, allowZero: true }, /^\d{2}$/],
    [{ game: 'bagels', digits: 5, allowZero: false }, /^[1-9]{5}$/],
  ])('has the digits that %j asks for', (rules, pattern) => {
    expect(secrets(rules).filter((secret) => !pattern.test(secret))).toEqual([]);
  });

  it.each([REPEATS, UNIQUE, ZERO])('can start with any digit, zero included, in %j', (rules) => {
    expect(new Set(secrets(rules).map((secret) => secret[0]))).toEqual(new Set('0123456789'));
  });

  it('repeats a digit only when Not Necessarily Unique', () => {
    const repeats = [REPEATS, UNIQUE, ZERO, NO_ZERO].map((rules) => secrets(rules).some(hasRepeat));
    expect(repeats).toEqual([true, false, false, false]);
  });

  it('follows the same rules when a person sets it', () => {
    expect(valueOf(readSecret('0077', REPEATS))).toBe('0077');
    expect(problemOf(readSecret('0077', UNIQUE))).toMatch(/repeated/);
    expect(problemOf(readSecret('102', NO_ZERO))).toMatch(/Zero/);
  });
});

describe('a guess', () => {
  it.each(['029', ' 0 2 9 ', '0.2.9.', '０２９'])('reads "%s" as 029', (typed) => {
    expect(valueOf(readGuess(typed, ZERO))).toBe('029');
  });

  it('may repeat digits in You Guess It, even in Unique mode', () => {
    expect(valueOf(readGuess('1111', UNIQUE))).toBe('1111');
  });

  it.each([
    ['12x', '“x” is not a digit. Use only digits.'],
    ['-12', '“-” is not a digit. Use only digits.'],
    ['12🙂', '“🙂” is not a digit. Use only digits.'],
    ['120', 'Zero is not allowed in this game. Use 1 to 9.'],
    ['', 'The number needs 3 digits, and you have 0.'],
    ['1.2', 'The number needs 3 digits, and you have 2.'],
    ['1234', 'The number needs 3 digits, and you have 4.'],
    ['121', 'A digit is repeated. Use each digit only once.'],
  ])('is told what is wrong with "%s" in Bagels', (typed, problem) => {
    expect(problemOf(readGuess(typed, NO_ZERO))).toBe(problem);
  });
});

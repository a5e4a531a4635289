import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markDigits, scoreGuess } from './score';

function scoreByCounting(secret: string, guess: string) {
  const times = (number: string, digit: string) => number.split(digit).length - 1;
  let right = 0;
  for (const digit of '0123456789') right += Math.min(times(secret, digit), times(guess, digit));
  return { right, inPlace: [...secret].filter((digit, place) => guess[place] === digit).length };
}

it.each([
  ['1234', '1243', 4, 2],
  ['1123', '3111', 3, 1],
  ['0507', '5555', 1, 1],
  ['1234', '5678', 0, 0],
])('with secret %s, finds in %s %i right and %i in place', (secret, guess, right, inPlace) => {
  expect(scoreGuess(secret, guess)).toEqual({ right, inPlace });
});

it('agrees with counting each digit, for every pattern of repeats in four digits', () => {
  const numbers = Array.from({ length: 4 ** 4 }, (_, n) => n.toString(4).padStart(4, '0'));
  const differs = (secret: string, guess: string) =>
    JSON.stringify(scoreGuess(secret, guess)) !== JSON.stringify(scoreByCounting(secret, guess));
  expect(numbers.filter((secret) => numbers.some((guess) => differs(secret, guess)))).toEqual([]);
});

it.each([2, 3, 4, 5])('agrees with counting each digit, for any %i digits', (length) => {
  const number = fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));
  fc.assert(
    fc.property(number, number, (secret, guess) => {
      expect(scoreGuess(secret, guess)).toEqual(scoreByCounting(secret, guess));
    }),
  );
});

it('credits a digit in its place before an earlier copy of it', () => {
  expect(markDigits('0507', '5570')).toEqual(['absent', 'in-place', 'misplaced', 'misplaced']);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { counted, figure } from './text';

it('groups the digits of a count as English does', () => {
  const asInEnglish = (count: number) => {
    expect(figure(count)).toBe(count.toLocaleString('en'));
  };
  [0, 999, 1000, 30_240, 100_000, 1_000_000].forEach(asInEnglish);
  fc.assert(fc.property(fc.nat(), asInEnglish));
});

it('rounds an average to a whole count', () => {
  expect(figure(1234.56)).toBe('1,235');
});

it('uses the singular for one alone', () => {
  const counts = [0, 1, 1200].map((count) => counted(count, 'guess', 'guesses'));
  expect(counts).toEqual(['0 guesses', '1 guess', '1,200 guesses']);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { ALL_RULES, shapeOf } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { NumberSpace } from './space';
import { distinctGuesses, openingSymmetry, symmetryAfter } from './symmetry';
import { playSloppily } from './trials';

function distinctAfter(space: NumberSpace, rows: Row[]): Int32Array {
  const symmetry = rows.map((row) => row.guess).reduce(symmetryAfter, openingSymmetry(space));
  return distinctGuesses(space, symmetry, space.candidatesAfter(rows));
}

it('finds one opening for each pattern of repeated digits', () => {
  const space = new NumberSpace(shapeOf({ game: 'guess-it', unique: false }));
  const openings = Array.from(distinctAfter(space, []), (guess) => space.unpack(guess));
  expect(openings).toEqual(['0000', '0001', '0011', '0012', '0123']);
});

it('treats digits that are ruled out as alike', () => {
  const space = new NumberSpace(shapeOf({ game: 'bagels', digits: 2, allowZero: true }));
  const rows = ['01', '23'].map((guess) => ({ guess, score: { right: 0, inPlace: 0 } }));
  const guesses = Array.from(distinctAfter(space, rows), (guess) => space.unpack(guess));
  expect(guesses).toEqual(['01', '04', '45']);
});

it('keeps a guess for every way of splitting the candidates', () => {
  const settings = ALL_RULES.filter((rules) => shapeOf(rules).length <= 4);
  const games = [fc.constantFrom(...settings), fc.integer({ min: 2, max: 3 }), fc.nat()] as const;
  const property = fc.property(...games, (rules, length, seed) => {
    const space = new NumberSpace(shapeOf(rules));
    const rows = playSloppily(rules, length, seededRandom(seed));
    const candidates = space.candidatesAfter(rows);
    const splits = (guesses: Int32Array) =>
      new Set(Array.from(guesses, (guess) => space.groupSizes(candidates, guess).join()));
    expect(splits(distinctAfter(space, rows)).size).toBe(splits(space.guesses).size);
  });
  fc.assert(property, { numRuns: 25 });
});

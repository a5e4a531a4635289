import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { findContradiction } from '../../numbers/check';
import { ALL_RULES, rulesName, shapeOf } from '../../numbers/rules';
import { isTrueOf } from '../fact';
import { playSloppily, rowsFor } from '../trials';
import { Knowledge } from './knowledge';
import { reasonOut } from './solver';
import { everyNumber, expectSound } from './testing';

const stepsFor = (shape, rows, fitting) =>
  reasonOut({ rows, follows: (fact) => isTrueOf(fact, fitting) }, new Knowledge(shape)).steps;

describe.each(ALL_RULES.map((rules) => [rulesName(rules), rules] as const))('in %s', (_, rules) => {
  it('every step follows from what it cites', () => {
    const shape = shapeOf(rules);
    const numbers = everyNumber(shape);
    const property = fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(), (length, seed) => {
      const rows = playSloppily(rules, length, seededRandom(seed));
      const fitting = numbers.find((number) => !findContradiction(rows, number));
      const steps = stepsFor(shape, rows, fitting);
      expectSound(steps, rows, numbers);
    });
    fc.assert(property, {
      numRuns: Math.min(40, Math.ceil(60_000 / numbers.length) * (shape.guessRepeats ? 2 : 1)),
    });
  }, 30_000);
});

it('the brute force notices a step that leaves out a row it needs', () => {
  const [shape, rows] = [
    shapeOf({ game: 'bagels', digits: 3, allowZero: true }),
    rowsFor('541', '123', '456'),
  ];
  const [step] = stepsFor(shape, rows, '541');
  expect(() => expectSound([{ ...step, rows: [0] }], rows, everyNumber(shape))).toThrow();
});

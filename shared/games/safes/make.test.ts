import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { kindOf, STEP_KINDS } from '../../coach/reasoning/step';
import { everyNumber, expectSound } from '../../coach/reasoning/testing';
import { findContradiction } from '../../numbers/check';
import { rowsOfSafe } from './ladder';
import { LEVEL_NUMBERS, levelAt } from './levels';
import { explainSafe, makeSafe } from './make';

describe.each(LEVEL_NUMBERS)('a safe of level %i', (number) => {
  const level = levelAt(number);
  const numbers = everyNumber(level.shape);
  const fitting = (rows) => numbers.filter((one) => !findContradiction(rows, one));

  it('has one answer, which the coach explains by sound steps of that level', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const safe = makeSafe(number, seededRandom(seed));
      const rows = rowsOfSafe(safe);
      expect(fitting(rows)).toEqual([safe.secret]);
      expect(safe.guesses).not.toContain(safe.secret);
      if (number >= 3)
        for (const row of rows)
          expect(fitting(rows.filter((other) => other !== row)).length).toBeGreaterThan(1);

      const steps = explainSafe(level, rows, safe.secret);
      expectSound(steps, rows, numbers);
      expect(steps.filter(({ argument }) => argument !== 'nothing-right')).toHaveLength(safe.steps);
      expect(safe.steps).toBeGreaterThanOrEqual(number);
      expect(safe.steps).toBeLessThanOrEqual(number < 10 ? levelAt(number + 1).steps[0] : 15);
      expect(level.kinds).toEqual(expect.arrayContaining(steps.map(kindOf)));
      if (number <= STEP_KINDS.length) expect(steps.map(kindOf)).toContain(level.idea);
    });
    fc.assert(property, { numRuns: 15 });
  }, 30_000);
});

it('level 1 has two digits out of four, takes one step, and has many different safes', () => {
  const random = seededRandom(1);
  const safes = Array.from({ length: 100 }, () => makeSafe(1, random));
  expect(safes.filter(({ secret, steps }) => !/^[1-4]{2}$/.test(secret) || steps !== 1)).toEqual(
    [],
  );
  expect(new Set(safes.map(({ guesses, secret }) => guesses + secret)).size).toBeGreaterThan(50);
});

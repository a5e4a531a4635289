// Judges the solver by brute force, with the game's own scorer and none of the solver's code.
import { expect } from 'vitest';
import { findContradiction } from '../../numbers/check';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import type { Fact } from '../fact';
import type { Grounds, Step } from './step';

export function everyNumber({ length, digits, secretRepeats }: Shape): string[] {
  const longer = (numbers: string[]): string[] =>
    numbers.flatMap((start) =>
      [...digits].flatMap((digit) =>
        secretRepeats || !start.includes(digit) ? start + digit : [],
      ),
    );
  return Array.from({ length }).reduce(longer, ['']);
}

function holds({ kind, digit, place, times }: Fact, number: string): boolean {
  if (place !== undefined) return (number[place] === digit) === (kind === 'in-place');
  const copies = number.split(digit).length - 1;
  return kind === 'present' || kind === 'at-least'
    ? copies >= (times ?? 1)
    : copies <= (times ?? 0);
}

/** It follows from the rows and the `earlier` facts that it cites, and from nothing else. */
function expectToFollow(
  step: Grounds & { facts?: Fact[] },
  earlier: Fact[],
  rows: Row[],
  numbers: string[],
): void {
  expect(step.uses.filter((fact) => !earlier.includes(fact))).toEqual([]);
  const cited = rows.filter((_, row) => step.rows.includes(row));
  // A clash has no facts, and says that no number at all is like that.
  const against = numbers.filter(
    (number) =>
      step.uses.every((fact) => holds(fact, number)) &&
      !step.facts?.every((fact) => holds(fact, number)),
  );
  expect(against.filter((number) => !findContradiction(cited, number))).toEqual([]);
}

/** Checks each step, and within a case each of its own steps and the clash that they end in. */
export function expectSound(
  steps: Step[],
  rows: Row[],
  numbers: string[],
  given: Fact[] = [],
): void {
  const earlier = [...given];
  for (const step of steps) {
    expectToFollow(step, earlier, rows, numbers);
    if (step.argument === 'case') {
      const supposed = [...step.uses, step.supposed];
      expectSound(step.steps, rows, numbers, supposed);
      expectToFollow(
        step.clash,
        [...supposed, ...step.steps.flatMap(({ facts }) => facts)],
        rows,
        numbers,
      );
    }
    earlier.push(...step.facts);
  }
}

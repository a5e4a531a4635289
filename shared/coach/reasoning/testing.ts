// Judges the solver by brute force, with the game's own scorer and none of the solver's code.
import { expect } from 'vitest';
import { findContradiction } from '../../numbers/check';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import type { Fact } from '../fact';
import type { Step } from './step';

export function everyNumber({ length, digits, secretRepeats }: Shape): string[] {
  const longer = (numbers: string[]): string[] =>
    numbers.flatMap((start) =>
      [...digits].flatMap((digit) =>
        secretRepeats || !start.includes(digit) ? start + digit : [],
      ),
    );
  return Array.from({ length }).reduce(longer, ['']);
}

function holds({ kind, digit, place }: Fact, number: string): boolean {
  if (place !== undefined) return (number[place] === digit) === (kind === 'in-place');
  const copies = number.split(digit).length - 1;
  return { absent: copies === 0, present: copies > 0, single: copies < 2, repeated: copies > 1 }[
    kind
  ];
}

/** Each step follows from the rows and earlier steps that it cites, and from nothing else. */
export function expectSound(steps: Step[], rows: Row[], numbers: string[]): void {
  steps.forEach((step, index) => {
    const earlier = steps.slice(0, index).flatMap(({ facts }) => facts);
    expect(step.uses.filter((fact) => !earlier.includes(fact))).toEqual([]);
    const cited = rows.filter((_, row) => step.rows.includes(row));
    const against = numbers.filter(
      (number) =>
        step.uses.every((fact) => holds(fact, number)) &&
        !step.facts.every((fact) => holds(fact, number)),
    );
    expect(against.filter((number) => !findContradiction(cited, number))).toEqual([]);
  });
}

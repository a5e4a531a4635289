import { STEP_KINDS, type StepKind } from '../../coach/reasoning/step';
import type { NumberGameId, Shape } from '../../numbers/rules';

export interface Level {
  shape: Shape;
  /** Whose words the answers are given in. */
  answers: NumberGameId;
  /** The fewest and the most steps that the coach may need. */
  steps: readonly [number, number];
  /** The ways of reasoning that its safes may take. */
  kinds: readonly StepKind[];
  /** What is new, which a guided safe introduces. Every safe of the level takes a new kind of step. */
  teaches?: StepKind | 'counts' | 'repeats';
}

type Plan = [
  length: number,
  digits: string,
  fewest: number,
  most: number,
  teaches?: Level['teaches'],
];

const PLANS: Plan[] = [
  [2, '1234', 1, 1, 'one-apart'],
  [2, '12345', 2, 2, 'nothing-right'],
  [3, '12345', 3, 3, 'one-row'],
  [3, '123456', 4, 5, 'only-place'],
  [3, '1234567', 5, 6, 'accounted'],
  [3, '123456789', 6, 7],
  [3, '12345678', 7, 8, 'case'],
  [4, '123456', 8, 9, 'counts'],
  [4, '12345', 9, 10, 'repeats'],
  [4, '1234567', 10, 15],
];

const LEVELS = PLANS.map(([length, digits, fewest, most, teaches], index): Level => {
  const taught = PLANS.slice(0, index + 1).map((plan) => plan[4]);
  const repeats = taught.includes('repeats');
  // Even the first safes take a look at one row, and at the last place left.
  const isAllowed = (kind: StepKind): boolean =>
    taught.includes(kind) || kind === 'one-row' || kind === 'only-place';
  return {
    shape: { length, digits, secretRepeats: repeats, guessRepeats: repeats, guessLimit: Infinity },
    answers: taught.includes('counts') ? 'guess-it' : 'bagels',
    steps: [fewest, most],
    kinds: STEP_KINDS.filter(isAllowed),
    teaches,
  };
});

export const LEVEL_NUMBERS = LEVELS.map((_, index) => index + 1);

/** Levels count from 1. */
export function levelAt(number: number): Level {
  const level = LEVELS[number - 1];
  if (!level) throw new RangeError(`There is no level ${number}.`);
  return level;
}

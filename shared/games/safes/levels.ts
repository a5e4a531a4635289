import { IDEAS, type Idea } from '../../coach/ideas';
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
  /** What is new. If it is a kind of step, every safe of the level takes one. */
  idea: Idea;
  /** Won with the level's fifth safe. */
  sticker: string;
}

type Plan = [length: number, digits: string, fewest: number, most: number, sticker: string];

const PLANS: Record<Idea, Plan> = {
  'nothing-right': [2, '1234', 1, 1, '🗝️'],
  'one-row': [2, '12345', 2, 2, '🔎'],
  'only-place': [3, '12345', 3, 3, '🧭'],
  'one-apart': [3, '123456', 4, 5, '🕵️'],
  accounted: [3, '1234567', 5, 6, '🧮'],
  'stay-put': [3, '123456789', 6, 7, '📍'],
  case: [3, '12345678', 7, 8, '🧪'],
  counts: [4, '123456', 8, 9, '💰'],
  repeats: [4, '12345', 9, 10, '🪆'],
  everything: [4, '1234567', 10, 15, '🎖️'],
};

const LEVELS = IDEAS.map((idea, index): Level => {
  const [length, digits, fewest, most, sticker] = PLANS[idea];
  const taught = IDEAS.slice(0, index + 1);
  const repeats = taught.includes('repeats');
  // Even the first safes take a look at one row, and at the last place left.
  const isAllowed = (kind: StepKind): boolean =>
    taught.includes(kind) || kind === 'one-row' || kind === 'only-place';
  return {
    shape: { length, digits, secretRepeats: repeats, guessRepeats: repeats, guessLimit: Infinity },
    answers: taught.includes('counts') ? 'guess-it' : 'bagels',
    steps: [fewest, most],
    kinds: STEP_KINDS.filter(isAllowed),
    idea,
    sticker,
  };
});

export const LEVEL_STICKERS = LEVELS.map(({ sticker }) => sticker);

export const LEVEL_NUMBERS = LEVELS.map((_, index) => index + 1);

/** Levels count from 1. */
export function levelAt(number: number): Level {
  const level = LEVELS[number - 1];
  if (!level) throw new RangeError(`There is no level ${number}.`);
  return level;
}

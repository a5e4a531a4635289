import type { Row } from '../../numbers/score';
import type { Fact } from '../fact';
import { caseStep, openQuestions } from './case';
import type { Knowledge } from './knowledge';
import { oneRowSteps } from './one-row';
import { onlyPlaceSteps } from './only-place';
import { accountedSteps, noneInPlaceStep, nothingRightStep, oneApartSteps } from './several-rows';
import {
  effortOf,
  kindOf,
  leadingTo,
  narrowed,
  STEP_KINDS,
  teaches,
  type PlainStep,
  type Step,
  type StepKind,
} from './step';

/** A child cannot keep hold of a case for longer. */
const LONGEST_CASE = 5;

export interface Puzzle {
  rows: readonly Row[];
  /** Whether the rows prove a fact. It spares trying cases that cannot fail, and nothing rests on it. */
  follows(fact: Fact): boolean;
  /** The ideas that may be used. */
  kinds?: readonly StepKind[];
  /** The most steps between supposing something and seeing that it fails. */
  longestCase?: number;
}

const WORTH: Record<Fact['kind'], number> = {
  'in-place': 8,
  present: 5,
  'at-least': 5,
  absent: 3,
  'at-most': 2,
  'not-in-place': 1,
};

function plainSteps({ rows, kinds = STEP_KINDS }: Puzzle, known: Knowledge): PlainStep[] {
  return [
    noneInPlaceStep(rows, known),
    ...oneRowSteps(rows, known),
    ...onlyPlaceSteps(known),
    ...(kinds.includes('one-apart') ? oneApartSteps(rows) : []),
    ...(kinds.includes('accounted') ? accountedSteps(rows, known) : []),
  ].filter((step) => kinds.includes(kindOf(step)) && teaches(step, known));
}

/** The step that teaches most for its effort. */
function bestOf(steps: PlainStep[], known: Knowledge): PlainStep | undefined {
  // Once every digit is found, ruling out the others is only tidying up.
  const found = known.digits.reduce((sum, digit) => sum + known.least(digit).count, 0);
  const worth = (fact: Fact): number =>
    fact.kind === 'absent' && found === known.shape.length ? 0.1 : WORTH[fact.kind];
  let [best, highest]: [PlainStep | undefined, number] = [undefined, 0];
  for (const step of steps) {
    const gain = step.facts.reduce((sum, fact) => sum + (known.has(fact) ? 0 : worth(fact)), 0);
    const value = gain / effortOf(step);
    if (value > highest) [best, highest] = [step, value];
  }
  return best;
}

/** A row that scored nothing comes first, and a case only when no plain step is left. */
export function nextStep(puzzle: Puzzle, known: Knowledge): Step | undefined {
  if (known.isComplete) return undefined;
  const { rows, follows, kinds = STEP_KINDS, longestCase = LONGEST_CASE } = puzzle;
  const blank = nothingRightStep(rows, known);
  if (blank.facts.length > 0) return blank;
  const best = bestOf(plainSteps(puzzle, known), known);
  if (best) return narrowed(best, (fact) => !known.has(fact));
  if (!kinds.includes('case')) return undefined;
  return caseStep(rows, known, openQuestions(known).filter(follows), longestCase);
}

/** Step after step, until the number is known or no step is left. */
export function reasonOut(puzzle: Puzzle, before: Knowledge): { steps: Step[]; known: Knowledge } {
  const steps: Step[] = [];
  let known = before;
  for (let step = nextStep(puzzle, known); step; step = nextStep(puzzle, known)) {
    steps.push(step);
    known = known.with(step.facts);
  }
  return { steps, known };
}

/** The steps that the whole number rests on, or undefined if it is out of their reach. */
export function solve(puzzle: Puzzle, before: Knowledge, spared?: Knowledge): Step[] | undefined {
  const { steps, known } = reasonOut(puzzle, before);
  return known.isComplete ? leadingTo(known.placings, steps, spared) : undefined;
}

import type { Row } from '../../numbers/score';
import type { Fact } from '../fact';
import { caseStep } from './case';
import type { Knowledge } from './knowledge';
import { oneRowSteps } from './one-row';
import { onlyPlaceSteps } from './only-place';
import { accountedSteps, nothingRightSteps, oneApartSteps } from './several-rows';
import { STEP_KINDS, type Step, type StepKind } from './step';

const FINDERS: Record<
  Exclude<StepKind, 'case'>,
  (rows: readonly Row[], known: Knowledge) => Step[]
> = {
  'nothing-right': nothingRightSteps,
  'one-row': oneRowSteps,
  'only-place': (_, known) => onlyPlaceSteps(known),
  'one-apart': oneApartSteps,
  accounted: accountedSteps,
};

const WORTH: Record<Fact['kind'], number> = {
  'in-place': 8,
  present: 5,
  repeated: 5,
  absent: 3,
  single: 2,
  'not-in-place': 1,
};

/** What it teaches, less a little for each further row that has to be held in mind. */
function usefulness({ kind, rows, facts }: Step, known: Knowledge): number {
  // Once every digit is found, ruling out the others is only tidying up.
  const found = known.digits.reduce((sum, digit) => sum + known.least(digit).count, 0);
  const worth = (fact: Fact): number =>
    fact.kind === 'absent' && found === known.shape.length ? 0.1 : WORTH[fact.kind];
  const gain = facts.reduce((sum, fact) => sum + (known.has(fact) ? 0 : worth(fact)), 0);
  return kind === 'nothing-right' ? gain : gain / (1 + 0.25 * Math.max(0, rows.length - 1));
}

/** The most useful step of these kinds. `fitting` is any number that fits the rows. */
export function nextStep(
  rows: readonly Row[],
  known: Knowledge,
  fitting: string,
  kinds: readonly StepKind[] = STEP_KINDS,
): Step | undefined {
  if (known.isComplete) return undefined;
  let [best, highest]: [Step | undefined, number] = [undefined, 0];
  for (const kind of kinds) {
    for (const step of kind === 'case' ? [] : FINDERS[kind](rows, known)) {
      const value = usefulness(step, known);
      if (value > highest) [best, highest] = [step, value];
    }
  }
  if (!best) return kinds.includes('case') ? caseStep(rows, known, fitting) : undefined;
  const facts = best.conclusion ? best.facts : best.facts.filter((fact) => !known.has(fact));
  return { ...best, facts, uses: [...new Set(best.uses)] };
}

/** Step after step, until the number is known or no step is left. */
export function* stepsFrom(
  rows: readonly Row[],
  known: Knowledge,
  fitting: string,
  kinds?: readonly StepKind[],
): Generator<Step> {
  const step = nextStep(rows, known, fitting, kinds);
  if (!step) return;
  yield step;
  yield* stepsFrom(rows, known.with(step.facts), fitting, kinds);
}

import type { Fact } from '../fact';
import type { Knowledge } from './knowledge';

/** The ideas that a step can rest on, in the order that Safes teaches them. */
export const STEP_KINDS = [
  'nothing-right',
  'one-row',
  'only-place',
  'one-apart',
  'accounted',
  'stay-put',
  'case',
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** Each argument that the solver can make, and the idea that it belongs to. */
const KINDS = {
  'nothing-right': 'nothing-right',
  'none-in-place': 'one-row',
  'count-is-taken': 'one-row',
  'count-needs-all': 'one-row',
  'count-needs-copies': 'one-row',
  'all-must-move': 'one-row',
  'places-are-taken': 'one-row',
  'places-need-all': 'one-row',
  'only-place': 'only-place',
  'no-place': 'only-place',
  'only-digit': 'only-place',
  'only-digits': 'only-place',
  'all-found': 'only-place',
  'one-apart': 'one-apart',
  accounted: 'accounted',
  'left-over': 'accounted',
  'stays-put': 'stay-put',
  'cannot-stay': 'stay-put',
  'nowhere-else': 'stay-put',
} as const satisfies Record<string, StepKind>;
export type Argument = keyof typeof KINDS;

/** These say "all that is left", which makes sense only with the known ones named too. */
const TOLD_WHOLE: readonly Argument[] = [
  'count-needs-all',
  'all-must-move',
  'places-need-all',
  'only-place',
  'only-digits',
  'one-apart',
  'left-over',
];

/** What an argument rests on. */
export interface Grounds {
  /** Indexes, in order. */
  rows: number[];
  /** Facts that were known before. */
  uses: Fact[];
}

/** One thought. Its `facts` follow from its `rows` and `uses` alone. */
export interface PlainStep extends Grounds {
  argument: Argument;
  facts: Fact[];
}

/** Why some facts cannot all be true. */
export type Clash = Grounds &
  (
    | { problem: 'many-right' | 'few-right' | 'many-in-place' | 'few-in-place'; count: number }
    | { problem: 'few-places'; digit: string }
    | { problem: 'no-digit'; place: number }
    | { problem: 'many-digits' | 'few-digits' | 'opposites' }
  );

/** The opposite of its one fact is supposed, and followed through `steps` to a clash. */
export interface CaseStep extends Grounds {
  argument: 'case';
  facts: Fact[];
  supposed: Fact;
  steps: PlainStep[];
  clash: Clash;
}

export type Step = PlainStep | CaseStep;

export function kindOf({ argument }: Step): StepKind {
  return argument === 'case' ? 'case' : KINDS[argument];
}

/** How much has to be held in mind. Rows that all say "nothing" are read as one. */
export function effortOf({ argument, rows, uses }: PlainStep): number {
  const furtherRows = argument === 'none-in-place' ? 0 : Math.max(0, rows.length - 1);
  return 1 + 0.4 * furtherRows + 0.1 * uses.length;
}

/** The step without the facts that are of no interest, where it can be told without them. */
export function narrowed(step: PlainStep, isWanted: (fact: Fact) => boolean): PlainStep {
  return TOLD_WHOLE.includes(step.argument)
    ? step
    : { ...step, facts: step.facts.filter(isWanted) };
}

export function teaches({ facts }: Step, known: Knowledge): boolean {
  return facts.some((fact) => !known.has(fact));
}

/** Only the steps that the goals rest on. Those that lead to a fact already `known` are spared. */
export function leadingTo<One extends Step>(
  goals: readonly Fact[],
  steps: readonly One[],
  known?: Knowledge,
): One[] {
  const needed = new Set(goals);
  return steps.reduceRight<One[]>((kept, step) => {
    if (!step.facts.some((fact) => needed.has(fact) && !known?.has(fact))) return kept;
    for (const fact of step.uses) needed.add(fact);
    return [step, ...kept];
  }, []);
}

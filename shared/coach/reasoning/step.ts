import type { Message } from '../../base/message';
import type { Fact } from '../fact';

/** The ways of reasoning, in the order that Safes teaches them. */
export const STEP_KINDS = [
  'one-apart',
  'nothing-right',
  'one-row',
  'only-place',
  'accounted',
  'case',
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** One thought. Its `facts` follow from its `rows` and `uses` alone. */
export interface Step {
  kind: StepKind;
  /** Indexes, in order. */
  rows: number[];
  /** Facts that were known before. */
  uses: Fact[];
  facts: Fact[];
  reason: Message;
  /** For facts that make sense only together. They are then all told, even those already known. */
  conclusion?: Message;
}

export function digitsOf(facts: readonly Fact[]): string[] {
  return [...new Set(facts.map(({ digit }) => digit))];
}

/** Rows count from 0, and guesses from 1. */
export function guessNumbers(rows: readonly number[]): string[] {
  return rows.map((row) => String(row + 1));
}

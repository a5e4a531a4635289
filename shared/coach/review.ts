import type { Row } from '../numbers/score';
import { chooseMove } from './adviser';
import { answerOf, type NumberSpace } from './space';
import type { Strategy } from './strategy';

export interface ReviewedRow {
  /** How many numbers were possible before the guess, and after its answer. */
  before: number;
  after: number;
  /** How many the guess would leave on average, which tells skill from luck. */
  expected: number;
  coachGuess: string;
  coachExpected: number;
}

export interface Review {
  rows: ReviewedRow[];
  /** The index of the row that left only one number possible, or null if none did. */
  certainAfter: number | null;
}

function expectedToLeave(space: NumberSpace, candidates: Int32Array, guess: string): number {
  const sizes = space.groupSizes(candidates, space.pack(guess));
  return sizes.reduce((sum, size) => sum + size * size, 0) / candidates.length;
}

/** Stops at a row that wins, or that leaves nothing possible. */
export function reviewGame(
  space: NumberSpace,
  strategy: Strategy | null,
  rows: readonly Row[],
): Review {
  const reviewed: ReviewedRow[] = [];
  let candidates = space.secrets;
  for (const [index, { guess, score }] of rows.entries()) {
    const move = chooseMove(space, strategy, rows.slice(0, index));
    if (move.kind !== 'guess') break;
    const left = space.narrow(candidates, space.pack(guess), answerOf(score));
    reviewed.push({
      before: candidates.length,
      after: left.length,
      expected: expectedToLeave(space, candidates, guess),
      coachGuess: move.guess,
      coachExpected: expectedToLeave(space, candidates, move.guess),
    });
    candidates = left;
  }
  const certain = reviewed.findIndex(({ after }) => after === 1);
  return { rows: reviewed, certainAfter: certain < 0 ? null : certain };
}

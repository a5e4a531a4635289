import { message, type Message } from '../base/message';
import type { Wording } from '../numbers/answers';
import type { Row } from '../numbers/score';
import { chooseMove } from './adviser';
import { findMissedChance } from './missed-chance';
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
  /** The index of the row that left only one number possible. A lucky win has none. */
  certainAfter: number | null;
  best: Message | null;
  missed: Message;
  /** If the missed chance is the number itself, the steps that lead to it. */
  why: Message[];
  ending: Message | null;
}

function expectedToLeave(space: NumberSpace, candidates: Int32Array, guess: string): number {
  const sizes = space.groupSizes(candidates, space.pack(guess));
  return sizes.reduce((sum, size) => sum + size * size, 0) / candidates.length;
}

/** Stops at a row that wins, or that leaves nothing possible. */
function reviewRows(
  space: NumberSpace,
  strategy: Strategy | null,
  rows: readonly Row[],
): ReviewedRow[] {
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
  return reviewed;
}

export function reviewGame(
  space: NumberSpace,
  strategy: Strategy | null,
  rows: readonly Row[],
  wording: Wording,
): Review {
  const reviewed = reviewRows(space, strategy, rows);
  const win = reviewed.find((_, row) => rows[row]?.score.inPlace === space.shape.length);
  const tries = reviewed.filter((one) => one !== win);
  const missed = findMissedChance(space, rows, tries, wording);
  // Luck can make a poor guess cut the most, and it is not to be praised and faulted at once.
  const [best] = tries
    .map((one, row) => ({ ...one, row }))
    .filter(({ row, before, after }) => row !== missed.row && after < before)
    .sort((a, b) => b.before / b.after - a.before / a.after);
  const certain = tries.findIndex(({ after }) => after === 1);
  const ending =
    win && win.before > 1
      ? message('review.lucky', { count: win.before })
      : message('review.workedOut');
  return {
    rows: reviewed,
    certainAfter: certain < 0 ? null : certain,
    best: best
      ? message('review.best', {
          guess: rows[best.row]?.guess ?? '',
          before: best.before,
          after: best.after,
        })
      : null,
    missed: missed.sentence,
    why: missed.why ?? [],
    ending: win ? ending : null,
  };
}

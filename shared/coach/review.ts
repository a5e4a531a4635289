import { message, type Message } from '../base/message';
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
  /** Its digits that could no longer be in the number. */
  wasted: string[];
}

export interface Review {
  rows: ReviewedRow[];
  /** The index of the row that left only one number possible. A lucky win has none. */
  certainAfter: number | null;
  best: Message | null;
  missed: Message;
  ending: Message | null;
}

/** A guess that leaves this much more than the coach's is worth a word. */
const CLEARLY_WORSE = 1.2;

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
      wasted: [...new Set(guess)].filter(
        (digit) => !candidates.some((number) => space.unpack(number).includes(digit)),
      ),
    });
    candidates = left;
  }
  return reviewed;
}

type Told = ReviewedRow & { row: number; guess: string };

function highest(rows: Told[], measure: (row: Told) => number, least: number): Told | undefined {
  return rows.filter((row) => measure(row) > least).sort((a, b) => measure(b) - measure(a))[0];
}

function missedChance(tries: Told[]): Message {
  const late = tries.find(({ before }) => before === 1);
  if (late) return message('review.missedAnswer', { row: late.row, answer: late.coachGuess });
  const worst = highest(tries, (row) => row.expected / row.coachExpected, CLEARLY_WORSE);
  if (!worst) return message('review.noneMissed');
  const { row, guess, coachGuess, wasted: digits } = worst;
  return digits.length > 0
    ? message('review.missedOut', { row, digits, coachGuess })
    : message('review.missedBetter', { row, guess, coachGuess });
}

export function reviewGame(
  space: NumberSpace,
  strategy: Strategy | null,
  rows: readonly Row[],
): Review {
  const reviewed = reviewRows(space, strategy, rows);
  const told = reviewed.map((one, index) => ({
    ...one,
    row: index + 1,
    guess: rows[index]?.guess ?? '',
  }));
  const win = told.find(({ row }) => rows[row - 1]?.score.inPlace === space.shape.length);
  const tries = told.filter((one) => one !== win);
  const best = highest(tries, ({ before, after }) => before / after, 1);
  const certain = tries.findIndex(({ after }) => after === 1);
  const ending =
    win && win.before > 1
      ? message('review.lucky', { count: win.before })
      : message('review.workedOut');
  return {
    rows: reviewed,
    certainAfter: certain < 0 ? null : certain,
    best: best
      ? message('review.best', { guess: best.guess, before: best.before, after: best.after })
      : null,
    missed: missedChance(tries),
    ending: win ? ending : null,
  };
}

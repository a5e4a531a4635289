import { scramble } from '../../shared/base/random';
import { rankGuesses } from '../../shared/coach/entropy';
import type { Answer, NumberSpace, Packed } from '../../shared/coach/space';
import type { Strategy } from '../../shared/coach/strategy';
import {
  distinctGuesses,
  openingSymmetry,
  symmetryAfter,
  type Symmetry,
} from '../../shared/coach/symmetry';

export interface SearchPlan {
  /** How many of the best guesses to try on each move. The last entry holds from there on. */
  widths: readonly number[];
  /** Tries every tied guess, even in large positions. Slower, but the optimum can need it. */
  thorough?: boolean;
  /** No game may take more guesses than this. */
  longestGame: number;
}

interface Position {
  candidates: Int32Array;
  symmetry: Symmetry;
  guessesMade: number;
}

/** Guesses summed over a position's candidates. Without a `guess`, only a lower bound. */
interface Outcome {
  total: number;
  guess?: Packed;
}

/** Further guesses, to stand in for those that cannot finish within the longest game. */
const RESERVES = 10;
/** From this many candidates up, guesses that tie are mostly one split in disguise. */
const LARGE_POSITION = 30;

/** At best one secret falls to the first guess, and each guess opens `branches` more chances. */
export function lowerBound(candidates: number, branches: number): number {
  let total = 0;
  for (let left = candidates, chances = 1; left > 0; left -= chances, chances *= branches) {
    total += left;
  }
  return total;
}

/** 53 bits that stand for the position, since whole lists would be slow and large as keys. */
function fingerprint({ candidates, guessesMade }: Position): number {
  let low = guessesMade;
  let high = 0;
  for (const candidate of candidates) {
    low = scramble(low ^ (candidate << 3)) + 1;
    high = scramble(high + candidate + 1);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A guess that gets a different answer from every candidate. */
function findSeparator(space: NumberSpace, candidates: Int32Array): Packed | undefined {
  return space.guesses.find((guess) => {
    let answers = 0;
    for (let index = 0; index < candidates.length; index++) {
      const answer = 1 << space.answer(candidates[index] ?? 0, guess);
      if (answers & answer) return false;
      answers |= answer;
    }
    return true;
  });
}

/** Branch and bound over the most informative guesses, for the fewest guesses in all. */
class Search {
  private readonly outcomes = new Map<number, Outcome>();

  constructor(
    private readonly space: NumberSpace,
    private readonly plan: SearchPlan,
  ) {}

  strategyFor(position: Position): Strategy {
    const { guess } = this.solve(position, Infinity);
    if (guess === undefined) {
      throw new Error(`Found no strategy that always wins in ${this.plan.longestGame} guesses.`);
    }
    const replies = [...this.positionsAfter(position, guess)]
      .filter(([, next]) => next.candidates.length > 2)
      .map(([answer, next]) => [answer, this.strategyFor(next)] as const);
    return { guess, replies: new Map(replies) };
  }

  /** The best outcome if its total is under `limit`, or else a bound of at least `limit`. */
  private solve(position: Position, limit: number): Outcome {
    const size = position.candidates.length;
    const guessesLeft = this.plan.longestGame - position.guessesMade;
    if (guessesLeft < Math.min(size, 2)) return { total: Infinity };
    if (size <= 2) return { total: 2 * size - 1, guess: position.candidates[0] };

    const key = fingerprint(position);
    const known = this.outcomes.get(key);
    if (known && (known.guess !== undefined || known.total >= limit)) return known;
    const outcome = this.solveFew(position, limit) ?? this.tryBestGuesses(position, limit);
    this.outcomes.set(key, outcome);
    return outcome;
  }

  /**
   * Most positions are tiny, and end within three guesses. A guess that cannot win takes 2n in all
   * if it tells every candidate apart, and more if not. A candidate takes 2n - 1, plus one a pair.
   */
  private solveFew({ candidates, guessesMade }: Position, limit: number): Outcome | null {
    const { space, plan } = this;
    const size = candidates.length;
    if (size > space.win + 1) return null;
    const guess = rankGuesses(space, candidates, candidates, 1).best[0]?.guess ?? 0;
    const sizes = space.groupSizes(candidates, guess);
    const isQuick = Math.max(...sizes) <= Math.min(2, plan.longestGame - guessesMade - 1);
    const total = isQuick ? 2 * size - 1 + sizes.filter((each) => each === 2).length : Infinity;
    if (total <= 2 * size) return { total, guess };
    if (limit <= 2 * size) return { total: 2 * size };

    const separator = findSeparator(space, candidates);
    if (separator !== undefined) return { total: 2 * size, guess: separator };
    if (total === 2 * size + 1) return { total, guess };
    return limit <= 2 * size + 1 ? { total: 2 * size + 1 } : null;
  }

  private tryBestGuesses(position: Position, limit: number): Outcome {
    const { candidates, symmetry, guessesMade } = position;
    const width = this.plan.widths[guessesMade] ?? this.plan.widths.at(-1) ?? 1;
    const guesses = distinctGuesses(this.space, symmetry, candidates);
    const keepsTies = this.plan.thorough === true || candidates.length < LARGE_POSITION;
    const count = width + RESERVES;
    const { best, mostGroups } = rankGuesses(this.space, candidates, guesses, count, keepsTies);
    let outcome: Outcome = { total: limit };
    let inTime = 0;
    for (const { guess } of best.filter(({ groups }) => groups > 1)) {
      // No guess splits a part of these candidates into more groups than the best splits them all.
      const total = this.totalAfter(position, guess, mostGroups, outcome.total);
      if (total < outcome.total) outcome = { total, guess };
      if (total < Infinity && ++inTime === width) break;
    }
    return inTime > 0 ? outcome : { total: Infinity };
  }

  /** Starts from a bound for each group and puts in true totals, until `limit` is out of reach. */
  private totalAfter(position: Position, guess: Packed, branches: number, limit: number): number {
    const sizes = this.space.groupSizes(position.candidates, guess).subarray(0, this.space.win);
    let total = position.candidates.length;
    for (const size of sizes) total += lowerBound(size, branches);
    if (total >= limit) return total;

    // Small groups are cheap to solve, and leave the large ones a tight limit.
    const groups = [...this.positionsAfter(position, guess).values()];
    for (const next of groups.sort((a, b) => a.candidates.length - b.candidates.length)) {
      total -= lowerBound(next.candidates.length, branches);
      total += this.solve(next, limit - total).total;
      if (total >= limit) break;
    }
    return total;
  }

  private positionsAfter(position: Position, guess: Packed): Map<Answer, Position> {
    const symmetry = symmetryAfter(position.symmetry, this.space.unpack(guess));
    const positions = new Map<Answer, Position>();
    this.space.groupSizes(position.candidates, guess).forEach((size, answer) => {
      if (size === 0 || answer === this.space.win) return;
      const candidates = this.space.narrow(position.candidates, guess, answer);
      positions.set(answer, { candidates, symmetry, guessesMade: position.guessesMade + 1 });
    });
    return positions;
  }
}

export function searchStrategy(space: NumberSpace, plan: SearchPlan): Strategy {
  const opening = { candidates: space.secrets, symmetry: openingSymmetry(space), guessesMade: 0 };
  return new Search(space, plan).strategyFor(opening);
}

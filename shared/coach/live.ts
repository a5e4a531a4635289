import { scramble } from '../base/random';
import type { Row } from '../numbers/score';
import { rankGuesses } from './entropy';
import type { NumberSpace, Packed } from './space';
import { distinctGuesses, openingSymmetry, symmetryAfter } from './symmetry';

/** Scores worked out for one suggestion. Counting work, not time, makes advice the same anywhere. */
const SCORE_BUDGET = 4_000_000;

/** One number from each of `count` equal stretches, jittered so as not to keep step with a digit. */
function sample(numbers: Int32Array, count: number): Int32Array {
  if (numbers.length <= count) return numbers;
  const stretch = numbers.length / count;
  return new Int32Array(count).map((_, index) => {
    const jitter = scramble(index) / 2 ** 32;
    return numbers[Math.floor((index + jitter) * stretch)] ?? 0;
  });
}

function guessesWorthTrying(
  space: NumberSpace,
  rows: readonly Row[],
  candidates: Int32Array,
): Int32Array {
  const symmetry = rows.map((row) => row.guess).reduce(symmetryAfter, openingSymmetry(space));
  const distinct = distinctGuesses(space, symmetry, candidates);
  const affordable = Math.floor(SCORE_BUDGET / candidates.length);
  if (distinct.length <= affordable) return distinct;
  // Candidates always tell something, and may win, so a sample must not miss them.
  const hopefuls = sample(candidates, affordable >> 2);
  return Int32Array.from([...hopefuls, ...sample(distinct, affordable - hopefuls.length)]);
}

/** With one more guess to follow, each different answer is one more secret caught in time. */
function withMostAnswers(
  space: NumberSpace,
  candidates: Int32Array,
  guesses: Int32Array,
): Int32Array {
  const { mostGroups } = rankGuesses(space, candidates, guesses, 1);
  const sizes = new Int32Array(space.win + 1);
  return guesses.filter((guess) => {
    space.groupSizes(candidates, guess, sizes);
    return sizes.reduce((groups, size) => groups + Math.sign(size), 0) === mostGroups;
  });
}

/** A good guess for any position, looking one move ahead. There must be a candidate. */
export function searchLive(
  space: NumberSpace,
  rows: readonly Row[],
  candidates: Int32Array,
): Packed {
  const [anyCandidate = 0] = candidates;
  const guessesLeft = space.shape.guessLimit - rows.length;
  if (candidates.length <= 2 || guessesLeft === 1) return anyCandidate;
  const guesses = guessesWorthTrying(space, rows, candidates);
  const shortlist = guessesLeft === 2 ? withMostAnswers(space, candidates, guesses) : guesses;
  return rankGuesses(space, candidates, shortlist, 1).best[0]?.guess ?? anyCandidate;
}

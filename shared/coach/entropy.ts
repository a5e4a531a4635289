import type { NumberSpace, Packed } from './space';

export interface RatedGuess {
  guess: Packed;
  /** The sum of n·ln n over the groups that the guess leaves: the less, the higher its entropy. */
  doubt: number;
  /** How many different answers the guess can get. */
  groups: number;
}

export interface Ranking {
  best: RatedGuess[];
  /** The most groups that any of the guesses makes, whether or not it is among the best. */
  mostGroups: number;
}

/** Doubt is kept in whole numbers, so that ties break alike on every machine. */
const SCALE = 1024;
const MOST_SECRETS = 30_240;
const DOUBT_BY_SIZE = new Int32Array(MOST_SECRETS + 1).map((_, size) =>
  size === 0 ? 0 : Math.round(SCALE * size * Math.log(size)),
);
/** A group takes about n + n·ln n / 2 guesses in all, so winning at once is worth two of doubt. */
const WIN_BONUS = 2 * SCALE;

/** The `count` guesses that tell the most about the candidates. A tie goes to the earlier one. */
export function rankGuesses(
  space: NumberSpace,
  candidates: Int32Array,
  guesses: Int32Array,
  count: number,
  keepsTies = true,
): Ranking {
  const best: RatedGuess[] = [];
  const sizes = new Int32Array(space.win + 1);
  let mostGroups = 0;
  let doubtToBeat = Infinity;
  for (let index = 0; index < guesses.length; index++) {
    const guess = guesses[index] ?? 0;
    space.groupSizes(candidates, guess, sizes);
    let doubt = -WIN_BONUS * (sizes[space.win] ?? 0);
    let groups = 0;
    for (let answer = 0; answer < sizes.length; answer++) {
      const size = sizes[answer] ?? 0;
      doubt += DOUBT_BY_SIZE[size] ?? 0;
      // One for any size above zero. A branch here would be mispredicted half the time.
      groups += -size >>> 31;
    }
    mostGroups = Math.max(mostGroups, groups);
    if (doubt >= doubtToBeat) continue;
    const ahead = best.findLastIndex((rated) => rated.doubt <= doubt);
    if (!keepsTies && best[ahead]?.doubt === doubt) continue;
    best.splice(ahead + 1, 0, { guess, doubt, groups });
    if (best.length > count) best.pop();
    doubtToBeat = best[count - 1]?.doubt ?? Infinity;
  }
  return { best, mostGroups };
}

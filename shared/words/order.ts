import { randomBelow, scramble, seededRandom, type Random } from '../random';
import type { WordOrder } from './types';

const SEEDS = 2 ** 32;
const SHUFFLE_ROUNDS = 64;

/**
 * The swap-or-not shuffle, which places one item without placing the rest. Each round pairs all
 * the places up and tosses a coin for each pair, so it suits two words as well as a million.
 */
function indexAt({ seed, position, size }: WordOrder): number {
  const random = seededRandom(seed);
  let index = position;
  for (let round = 0; round < SHUFFLE_ROUNDS; round += 1) {
    const partner = (randomBelow(size, random) + size - index) % size;
    const coin = scramble(randomBelow(SEEDS, random) ^ Math.max(index, partner)) & 1;
    if (coin) index = partner;
  }
  return index;
}

function newRound(size: number, random: Random, avoids: (index: number) => boolean): WordOrder {
  let round = { seed: randomBelow(SEEDS, random), position: 0, size };
  while (size > 1 && avoids(indexAt(round))) round = { ...round, seed: (round.seed + 1) % SEEDS };
  return round;
}

/**
 * Steps through `size` words in random order, each once, then starts over in a new order.
 * `isJustPlayed` marks the one word that a new round must not open with. Left out, that is the
 * last word of the round before.
 */
export function nextInOrder(
  order: WordOrder | undefined,
  size: number,
  random: Random,
  isJustPlayed?: (index: number) => boolean,
): { index: number; order: WordOrder } {
  if (size < 1) throw new RangeError('There are no words to put in order.');
  const sameWords = order?.size === size;
  const endedLastRound = (index: number): boolean =>
    sameWords && index === indexAt({ ...order, position: size - 1 });
  const round =
    sameWords && order.position < size
      ? order
      : newRound(size, random, isJustPlayed ?? endedLastRound);
  return { index: indexAt(round), order: { ...round, position: round.position + 1 } };
}

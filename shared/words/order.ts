import { randomBelow, scramble, seededRandom, type Random } from '../base/random';
import type { WordOrder } from './types';

const SEEDS = 2 ** 32;
const SWAPS = 64;

/**
 * The swap-or-not shuffle, which places one item without placing the rest. Each swap pairs all
 * the places up and tosses a coin for each pair, so it suits two words as well as a million.
 */
export function indexAt({ seed, position, size }: WordOrder): number {
  const random = seededRandom(seed);
  let index = position;
  for (let swap = 0; swap < SWAPS; swap += 1) {
    const partner = (randomBelow(size, random) + size - index) % size;
    const coin = scramble(randomBelow(SEEDS, random) ^ Math.max(index, partner)) & 1;
    if (coin) index = partner;
  }
  return index;
}

function newPass(size: number, random: Random, avoids: (index: number) => boolean): WordOrder {
  let pass = { seed: randomBelow(SEEDS, random), position: 0, size };
  while (size > 1 && avoids(indexAt(pass))) pass = { ...pass, seed: (pass.seed + 1) % SEEDS };
  return pass;
}

/**
 * Steps through `size` words in random order, each once, then starts over in a new order.
 * `isJustPlayed` marks the one word that a new pass must not open with. Left out, that is the
 * last word of the pass before.
 */
export function nextInOrder(
  order: WordOrder | undefined,
  size: number,
  random: Random,
  isJustPlayed?: (index: number) => boolean,
): { index: number; order: WordOrder } {
  if (size < 1) throw new RangeError('There are no words to put in order.');
  const sameWords = order?.size === size;
  const endedLastPass = (index: number): boolean =>
    sameWords && index === indexAt({ ...order, position: size - 1 });
  const pass =
    sameWords && order.position < size
      ? order
      : newPass(size, random, isJustPlayed ?? endedLastPass);
  return { index: indexAt(pass), order: { ...pass, position: pass.position + 1 } };
}

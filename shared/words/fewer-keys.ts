import { shuffled, type Random } from '../base/random';
import type { DrawnWord } from './types';
import { tilesIn } from './word-play';

/** So that a word with many letters still has some wrong keys. */
const FEWEST_WRONG_KEYS = 3;

/** About `count` keys in the alphabet's order, the word's own among them. */
export function fewerKeys(drawn: DrawnWord, count: number, random: Random): string[] {
  const { keys } = drawn.alphabet;
  const own = new Set(tilesIn(drawn).flatMap(({ key }) => key ?? []));
  const others = shuffled(
    keys.filter((key) => !own.has(key)),
    random,
  );
  const wrong = others.slice(0, Math.max(FEWEST_WRONG_KEYS, count - own.size));
  return keys.filter((key) => own.has(key) || wrong.includes(key));
}

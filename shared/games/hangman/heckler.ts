import type { Random } from '../../base/random';
import { nextInOrder } from '../../words/order';
import type { WordOrder } from '../../words/types';
import type { Mood } from './editions';

/** How many lines each language has for a mood. A remark is saved as its place among them. */
const LINES: Record<Mood, number> = { hit: 16, miss: 18, repeat: 8, won: 10, lost: 8 };

/** Goes through every remark of a mood before using any again. */
export function nextRemark(
  mood: Mood,
  previous: WordOrder | undefined,
  random: Random,
): { index: number; order: WordOrder } {
  return nextInOrder(previous, LINES[mood], random);
}

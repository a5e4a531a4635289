import type { Random } from '../random';
import { nextInOrder } from '../words/order';
import type { WordOrder } from '../words/types';
import type { Edition, Mood } from './editions';
import { REMARKS } from './remarks';

/** Goes through every remark of a mood before using any again. */
export function nextRemark(
  edition: Edition,
  mood: Mood,
  previous: WordOrder | undefined,
  random: Random,
): { text: string; order: WordOrder } {
  const remarks = REMARKS[edition][mood];
  const { index, order } = nextInOrder(previous, remarks.length, random);
  return { text: remarks[index] ?? '', order };
}

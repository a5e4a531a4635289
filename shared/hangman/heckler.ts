import { en } from '../messages/en';
import type { Random } from '../random';
import { nextInOrder } from '../words/order';
import type { WordOrder } from '../words/types';
import type { Edition, Mood } from './editions';

/**
 * Goes through every remark of a mood before using any again. A remark is saved as its place
 * among the catalogue's lines, of which every language has as many as English.
 */
export function nextRemark(
  edition: Edition,
  mood: Mood,
  previous: WordOrder | undefined,
  random: Random,
): { index: number; order: WordOrder } {
  return nextInOrder(previous, en[`heckler.${edition}.${mood}`].length, random);
}

import type { Random } from '../../shared/random';
import { accept, refuse, type Result } from '../../shared/result';
import { nextInOrder } from '../../shared/words/order';
import type { DrawnWord, WordChoice, WordOrder } from '../../shared/words/types';
import { alphabetFor, PackedList } from './packed-list';
import type { Shelf } from './shelf';

export interface Draw {
  drawn: DrawnWord;
  order: WordOrder;
}

/** A list that is ready to draw from. */
export interface OpenList {
  id: string;
  words: PackedList;
  alphabet: DrawnWord['alphabet'];
  name: string;
}

export async function openList(shelf: Shelf, id: string): Promise<Result<OpenList>> {
  const summary = await shelf.summary(id);
  if (!summary.ok) return summary;
  const packed = await shelf.packed(id);
  if (!packed.ok) return packed;
  const words = await PackedList.open(packed.value);
  const alphabet = alphabetFor(words.contents, summary.value.separateAccents);
  if (!alphabet.ok) return alphabet;
  return accept({ id, words, alphabet: alphabet.value, name: summary.value.name });
}

export function drawFrom(
  { words, alphabet, name }: OpenList,
  choice: WordChoice,
  order: WordOrder | undefined,
  random: Random,
  avoid?: string,
): Result<Draw> {
  const { size, at } = words.select(choice);
  if (size === 0) return refuse(`“${name}” has no words of those categories and lengths.`);
  const isJustPlayed = avoid ? (index: number): boolean => at(index).word === avoid : undefined;
  const next = nextInOrder(order, size, random, isJustPlayed);
  return accept({ drawn: { entry: at(next.index), alphabet, listName: name }, order: next.order });
}

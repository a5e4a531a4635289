import type { Random } from '../../shared/base/random';
import { accept, type Result } from '../../shared/base/result';
import { isBuiltIn } from '../../shared/words/built-in';
import { nextInOrder } from '../../shared/words/order';
import {
  wholeList,
  type DrawnWord,
  type WordChoice,
  type WordOrder,
} from '../../shared/words/types';
import type { ListStore } from './list-store';
import { alphabetFor, PackedList } from './packed-list';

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

export async function openList(store: ListStore, id: string): Promise<Result<OpenList>> {
  const summary = await store.summary(id);
  if (!summary.ok) return summary;
  const packed = await store.packed(id);
  if (!packed.ok) return packed;
  const words = await PackedList.open(packed.value);
  const alphabet = alphabetFor(words.contents, summary.value.separateAccents);
  if (!alphabet.ok) return alphabet;
  return accept({ id, words, alphabet: alphabet.value, name: summary.value.name });
}

export function drawFrom(
  { id, words, alphabet, name }: OpenList,
  choice: WordChoice,
  order: WordOrder | undefined,
  random: Random,
  avoid?: string,
): Result<Draw> {
  const chosen = words.select(choice);
  // The list may have been edited so that no word has the chosen length.
  const { size, at } = chosen.size > 0 ? chosen : words.select(wholeList(id));
  const isJustPlayed = avoid ? (index: number): boolean => at(index).word === avoid : undefined;
  const next = nextInOrder(order, size, random, isJustPlayed);
  const list = { id, name: isBuiltIn(id) ? null : name };
  return accept({ drawn: { entry: at(next.index), alphabet, list }, order: next.order });
}

import { capitalsFor, isRight } from '../../words/marking';
import {
  idOf,
  writtenOf,
  type ChosenList,
  type Correction,
  type Spelling,
} from '../../words/types';
import type { Word } from './state';

export function wordsOf({
  entries,
  list,
  alphabet: { language },
  capitals,
  soundAlikes,
}: ChosenList): Word[] {
  return entries.map((entry) => ({
    entry,
    listId: list.id ?? '',
    language,
    capitals: capitalsFor(entry, entries, capitals),
    soundAlikes: (Object.hasOwn(soundAlikes, idOf(entry)) && soundAlikes[idOf(entry)]) || [],
  }));
}

export function spellingOf({ entry, language, capitals }: Word): Spelling {
  return { written: writtenOf(entry), language, capitals };
}

/** The same for a word before and after a correction, and for no other word of any list. */
export function keyOf({ listId, entry }: Word): string {
  return `${listId} ${idOf(entry)}`;
}

/** A try keeps the mark that it was given, unless a parent has since corrected its word. */
export function markOf(
  {
    wordId,
    word,
    typed,
    wasRight,
  }: { wordId: string; word: string; typed: string; wasRight: boolean },
  corrected: readonly Correction[],
): boolean {
  const correction = corrected.find(({ id }) => id === wordId);
  return correction && correction.written !== word ? isRight(typed, correction) : wasRight;
}

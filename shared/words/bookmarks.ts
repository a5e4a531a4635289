import * as v from 'valibot';
import { TextSchema } from '../base/schemas';
import { WordChoiceSchema, WordOrderSchema } from './schemas';
import type { WordChoice } from './types';

export const BookmarksSchema = v.array(
  v.object({ choice: WordChoiceSchema, order: WordOrderSchema, lastWord: TextSchema }),
);

/** A player's place in a choice of words, which carries on from game to game. */
export type Bookmark = v.InferOutput<typeof BookmarksSchema>[number];

// Bounded, so that saving a move stays cheap after years of weekly spelling lists.
const MOST_BOOKMARKS = 50;

function identity({ listId, categories, shortest, longest }: WordChoice): string {
  return JSON.stringify([listId, categories.toSorted(), shortest, longest]);
}

export function findBookmark(bookmarks: Bookmark[], choice: WordChoice): Bookmark | undefined {
  return bookmarks.find((bookmark) => isSameChoice(bookmark.choice, choice));
}

export function withBookmark(bookmarks: Bookmark[], latest: Bookmark): Bookmark[] {
  const replaced = findBookmark(bookmarks, latest.choice);
  return [latest, ...bookmarks.filter((other) => other !== replaced)].slice(0, MOST_BOOKMARKS);
}

export function isSameChoice(one: WordChoice, other: WordChoice): boolean {
  return identity(one) === identity(other);
}

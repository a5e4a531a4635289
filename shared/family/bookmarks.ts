import type { WordChoice } from '../words/types';
import type { Bookmark } from './saves';

// Bounded, so that saving a move stays cheap after years of weekly spelling lists.
const MOST_BOOKMARKS = 50;

function identity({ listId, categories, shortest, longest }: WordChoice): string {
  return JSON.stringify([listId, categories.toSorted(), shortest, longest]);
}

export function findBookmark(bookmarks: Bookmark[], choice: WordChoice): Bookmark | undefined {
  return bookmarks.find((bookmark) => identity(bookmark.choice) === identity(choice));
}

export function withBookmark(bookmarks: Bookmark[], latest: Bookmark): Bookmark[] {
  const replaced = findBookmark(bookmarks, latest.choice);
  return [latest, ...bookmarks.filter((other) => other !== replaced)].slice(0, MOST_BOOKMARKS);
}

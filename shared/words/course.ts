import { readingOrder } from './reading-order';
import type { Entry } from './types';

const WORDS_IN_A_WEEK = 10;
const RULE = /^\[(.+)\]\n# rule: (.+)$/gm;

/** The one-line rule under each heading of a course. */
export function rulesIn(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(RULE), ([, heading = '', rule = '']) => [heading, rule]));
}

/** A children's list in its reading order, under a number for each ten words. */
export function inTens(text: string, entries: readonly Entry[]): Entry[] {
  return readingOrder(text, entries)
    .flat()
    .map((entry, place) => ({
      ...entry,
      category: String(Math.floor(place / WORDS_IN_A_WEEK) + 1),
    }));
}

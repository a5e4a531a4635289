import type { Entry } from '../words/types';

const PLAIN = /^[A-Z '-]+$/;

function byCode(a: Entry, b: Entry): number {
  if (a.word < b.word) return -1;
  return a.word === b.word ? 0 : 1;
}

/** Dealing into piles by the first two letters, then sorting each, halves the work. */
function inCodeOrder<T extends Entry>(entries: readonly T[]): T[] {
  const piles = Array.from({ length: 128 * 128 }, (): T[] | undefined => undefined);
  for (const entry of entries) {
    const pile = 128 * entry.word.charCodeAt(0) + (entry.word.charCodeAt(1) || 0);
    (piles[pile] ??= []).push(entry);
  }
  const sorted = piles.filter((pile) => pile !== undefined).map((pile) => pile.sort(byCode));
  return ([] as T[]).concat(...sorted);
}

/** Entries with the same word stay in the order that they came. */
export function alphabetical<T extends Entry>(
  entries: readonly T[],
  { language, turkish }: { language?: string; turkish: boolean },
): T[] {
  const locale = language ?? (turkish ? 'tr' : 'en');
  if (locale === 'en' && entries.every(({ word }) => PLAIN.test(word))) return inCodeOrder(entries);
  const { compare } = new Intl.Collator(locale);
  return entries.toSorted((a, b) => compare(a.word, b.word) || byCode(a, b));
}

import { align, slipsIn } from './alignment';
import type { Entry } from './types';

/** From a word that a list once had to the word that it was corrected to. Both are in upper case. */
export type Renames = [before: string, after: string][];

/** More changes than this at once are a new list, and not corrections. */
const MOST_AT_ONCE = 50;
const LETTERS_FOR_EACH_SLIP = 3;

function slipsBetween(before: string, after: string): number {
  const marks = align([...before], [...after]);
  // One letter turns CAT into HAT, which is another word.
  const isShort = after.length <= LETTERS_FOR_EACH_SLIP;
  if (isShort && marks.some(({ kind }) => kind === 'wrong')) return Infinity;
  const slips = slipsIn(marks);
  return slips <= Math.max(1, Math.floor(after.length / LETTERS_FOR_EACH_SLIP)) ? slips : Infinity;
}

/** Takes a word that an edit removed as corrected to the added word that is most like it, if any is. */
export function renamesAfter(
  earlier: Renames,
  before: readonly Entry[],
  after: readonly Entry[],
): Renames {
  const [had, has] = [before, after].map((entries) => new Set(entries.map(({ word }) => word)));
  const gone = [...(had ?? [])].filter((word) => !has?.has(word));
  const added = new Set([...(has ?? [])].filter((word) => !had?.has(word)));
  const isRewritten = gone.length > Math.min(MOST_AT_ONCE, Math.max(2, before.length / 2));
  const found = new Map<string, string>();
  for (const word of isRewritten || added.size > 10 * MOST_AT_ONCE ? [] : gone) {
    const near = [...added].map((other) => ({ other, slips: slipsBetween(word, other) }));
    const [nearest] = near
      .filter(({ slips }) => slips < Infinity)
      .sort((a, b) => a.slips - b.slips);
    if (!nearest) continue;
    found.set(word, nearest.other);
    added.delete(nearest.other);
  }
  const carried = earlier.map(([first, last]): Renames[number] => [first, found.get(last) ?? last]);
  return [...carried, ...found].filter(([first, last]) => !has?.has(first) && has?.has(last));
}

/** Finds what a list now has for a word that it once had. Undefined if that was removed. */
export function follower<T extends Entry>(
  entries: readonly T[],
  renames: Renames,
): (word: string) => T | undefined {
  const [byWord, renamed] = [
    new Map(entries.map((entry) => [entry.word, entry])),
    new Map(renames),
  ];
  return (word) => byWord.get(word) ?? byWord.get(renamed.get(word) ?? '');
}

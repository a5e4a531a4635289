import { letterCount } from './spelling';
import { writtenOf, type Entry } from './types';

const READING_STEPS = 8;

const STEP_LINE = /^# step \d+:(.*)$/gm;

/**
 * A children's list names its reading order in comments: "# step 1: cat, sun, bed". One that does
 * not is put in order of length. Only words with a picture are in it.
 */
export function readingOrder(text: string, entries: readonly Entry[]): Entry[][] {
  const pictured = entries.filter(({ picture }) => picture);
  const byWord = new Map(pictured.map((entry) => [writtenOf(entry), entry]));
  const named = Array.from(text.matchAll(STEP_LINE), ([, words = '']) =>
    words.split(',').flatMap((word) => byWord.get(word.trim()) ?? []),
  );
  const sorted = pictured.toSorted((a, b) => letterCount(a.word) - letterCount(b.word));
  const size = Math.ceil(sorted.length / READING_STEPS);
  const byLength = Array.from({ length: READING_STEPS }, (_, step) =>
    sorted.slice(step * size, (step + 1) * size),
  );
  return (named.length > 0 ? named : byLength).filter((step) => step.length > 0);
}

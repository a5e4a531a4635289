import type { Place } from './report';

const SAMPLE_SIZE = 2000;

export interface Line extends Place {
  /** What is left of the source once numbering and markup are taken off. */
  text: string;
  category?: string;
}

/** The lines that are not blank. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).forEach((source, index) => {
    if (source.trim() !== '') lines.push({ line: index + 1, source, text: source });
  });
  return lines;
}

/** Counts without keeping anything, for files too big to take apart. */
export function hasMoreLinesThan(limit: number, text: string): boolean {
  if (text.length <= 2 * limit) return false;
  const line = /\S[^\r\n]*/g;
  let count = 0;
  while (count <= limit && line.test(text)) count += 1;
  return count > limit;
}

/** Enough to guess from, spread evenly, since the top of a sorted list is not typical of it. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, index) => index % step === 0);
}

/** The fraction of the items that pass, and 0 when there are none. */
export function share<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

export function wordCount(text: string): number {
  return text.trim().split(/\s+/).length;
}

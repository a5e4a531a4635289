import { SAMPLE_SIZE, SHARE } from './thresholds';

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

export function isOneWord(text: string): boolean {
  return !/\s/.test(text.trim());
}

const SCRIPTS = ['Latn', 'Cyrl', 'Grek', 'Arab', 'Hebr'].map(
  (name) => new RegExp(`\\p{sc=${name}}`, 'u'),
);

/** A number for the script that most of the texts are in. The rarer scripts count as one. */
export function scriptOf(texts: readonly string[]): number | undefined {
  const lettered = texts.filter((text) => /\p{L}/u.test(text));
  const isIn = (script: RegExp): boolean =>
    share(lettered, (text) => script.test(text)) >= SHARE.half;
  return lettered.length > 0 ? SCRIPTS.findIndex(isIn) : undefined;
}

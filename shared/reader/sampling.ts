import { hasLetter } from '../words/spelling';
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

const SCRIPTS = ['Latn', 'Cyrl', 'Grek', 'Arab', 'Hebr', 'Hang', 'Deva', 'Thai'].map(
  (name) => [name, new RegExp(`^\\P{L}{0,40}\\p{Script=${name}}`, 'u')] as const,
);

/** That of its first letter. The rarer scripts count as one. */
export function scriptOf(text: string): string {
  return SCRIPTS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other';
}

export function mainScriptOf(texts: readonly string[]): string | undefined {
  const all = texts.filter(hasLetter).map(scriptOf);
  return [...new Set(all)].find((script) => share(all, (one) => one === script) >= SHARE.half);
}

import { counted, listed } from '../../text';
import { MAX_SKIPPED_LINES } from '../limits';
import type { SkippedLine } from '../types';

const LONGEST_QUOTE = 120;
const MAX_REPEATS_LISTED = 1000;
const MAX_ASSUMPTIONS = 50;

/** A place in the file, and what stands there. */
export interface Place {
  line: number;
  source: string;
}

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
}

/** Everything guessed or left out while reading, so that none of it happens silently. */
export class Report {
  readonly #assumptions = new Set<string>();
  readonly #leftOut: SkippedLine[] = [];
  readonly #repeats: SkippedLine[] = [];
  #leftOutCount = 0;
  #repeatCount = 0;

  assume(sentence: string): void {
    if (this.#assumptions.size < MAX_ASSUMPTIONS) this.#assumptions.add(sentence);
  }

  skip({ line, source }: Place, reason: string): void {
    this.#leftOutCount += 1;
    if (this.#leftOut.length >= MAX_SKIPPED_LINES) return;
    this.#leftOut.push({ line, text: shortened(source.trim()), reason });
  }

  /** For a repeat that adds nothing. These are listed apart, so they never crowd out a fault. */
  merge({ line }: Place, word: string, firstLine: number): void {
    this.#repeatCount += 1;
    if (this.#repeats.length >= MAX_REPEATS_LISTED) return;
    this.#repeats.push({ line, text: word, reason: `It repeats line ${firstLine}.` });
  }

  get assumptions(): string[] {
    return [...this.#assumptions];
  }

  /** The lines whose content is lost, which a merged repeat's is not. */
  get leftOut(): SkippedLine[] {
    return this.#leftOut.toSorted((a, b) => a.line - b.line);
  }

  get leftOutCount(): number {
    return this.#leftOutCount;
  }

  get skipped(): SkippedLine[] {
    return [...this.#leftOut, ...this.#repeats].sort((a, b) => a.line - b.line);
  }

  get skippedCount(): number {
    return this.#leftOutCount + this.#repeatCount;
  }

  get repeatsNotice(): string | null {
    if (this.#repeatCount === 0) return null;
    const words = [...new Set(this.#repeats.map((repeat) => repeat.text))];
    const named = listed(words.length > 3 ? [...words.slice(0, 3), 'others'] : words);
    return `Each word is kept once, which left out ${counted(this.#repeatCount, 'repeat')} of ${named}.`;
  }
}

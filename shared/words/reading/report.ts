import { firstFew, isSameMessage, message, type Message } from '../../messages/message';
import { shortened } from '../../text';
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

export function quoted(text: string): string {
  return shortened(text, LONGEST_QUOTE);
}

/** Everything guessed or left out while reading, so that none of it happens silently. */
export class Report {
  readonly #assumptions: Message[] = [];
  readonly #leftOut: SkippedLine[] = [];
  readonly #repeats: SkippedLine[] = [];
  #leftOutCount = 0;
  #repeatCount = 0;

  /** Each kind of guess is reported once, however many lines it was made for. */
  assume(guess: Message): void {
    const isKnown = this.#assumptions.some(
      (known) => known.id === guess.id && (!guess.values || isSameMessage(known, guess)),
    );
    if (!isKnown && this.#assumptions.length < MAX_ASSUMPTIONS) this.#assumptions.push(guess);
  }

  skip({ line, source }: Place, reason: Message): void {
    this.#leftOutCount += 1;
    if (this.#leftOut.length >= MAX_SKIPPED_LINES) return;
    this.#leftOut.push({ line, text: quoted(source.trim()), reason });
  }

  /** For a repeat that adds nothing. These are listed apart, so they never crowd out a fault. */
  merge({ line }: Place, word: string, firstLine: number): void {
    this.#repeatCount += 1;
    if (this.#repeats.length >= MAX_REPEATS_LISTED) return;
    this.#repeats.push({
      line,
      text: word,
      reason: message('skipped.repeat', { line: firstLine }),
    });
  }

  get assumptions(): Message[] {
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

  get repeatsNotice(): Message | null {
    if (this.#repeatCount === 0) return null;
    const words = [...new Set(this.#repeats.map((repeat) => repeat.text))];
    return message('lists.repeats', { count: this.#repeatCount, words: firstFew(words) });
  }
}

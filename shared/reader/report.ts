import { firstFew, isSameMessage, message, type Message } from '../base/message';
import { shortened } from '../base/text';
import { MAX_SKIPPED_LINES } from '../words/limits';
import type { Place } from './source';

const LONGEST_QUOTE = 120;
const MAX_REPEATS_LISTED = 1000;
const MAX_ASSUMPTIONS = 50;

export interface Skipped {
  place: Place;
  line: number;
  text: string;
  reason: Message;
}

export function quoted(text: string): string {
  return shortened(text, LONGEST_QUOTE);
}

function byLine(a: Skipped, b: Skipped): number {
  return a.line - b.line;
}

/** Everything guessed or left out while reading, so that none of it happens silently. */
export class Report {
  readonly #assumptions: Message[] = [];
  readonly #leftOut: Skipped[] = [];
  readonly #repeats: Skipped[] = [];
  #leftOutCount = 0;
  #repeatCount = 0;
  /** What the player has to check for themselves. */
  warning: Message | null = null;

  /** Each kind of guess is reported once, however many lines it was made for. */
  assume(guess: Message): void {
    const isKnown = this.#assumptions.some(
      (known) => known.id === guess.id && (!guess.values || isSameMessage(known, guess)),
    );
    if (!isKnown && this.#assumptions.length < MAX_ASSUMPTIONS) this.#assumptions.push(guess);
  }

  skip(place: Place, reason: Message, text = place.source): void {
    this.#leftOutCount += 1;
    if (this.#leftOut.length >= MAX_SKIPPED_LINES) return;
    this.#leftOut.push({ place, line: place.line, text: quoted(text.trim()), reason });
  }

  /** For a repeat that adds nothing. These are listed apart, so they never crowd out a fault. */
  merge(place: Place, word: string, firstLine: number): void {
    this.#repeatCount += 1;
    if (this.#repeats.length >= MAX_REPEATS_LISTED) return;
    const reason = message('skipped.repeat', { line: firstLine });
    this.#repeats.push({ place, line: place.line, text: word, reason });
  }

  get assumptions(): Message[] {
    return [...this.#assumptions];
  }

  /** The lines whose content is lost, which a merged repeat's is not. */
  get leftOut(): Skipped[] {
    return this.#leftOut.toSorted(byLine);
  }

  get leftOutCount(): number {
    return this.#leftOutCount;
  }

  get skipped(): Skipped[] {
    return [...this.#leftOut, ...this.#repeats].sort(byLine);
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

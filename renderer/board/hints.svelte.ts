import type { Fact, Hint } from '../../shared/coach/coach';
import { factOf } from '../../shared/coach/fact';
import type { Page } from '../../shared/coach/telling/pages';
import type { Note } from '../../shared/numbers/schemas';

/** One page of a hint. */
export interface ShownHint extends Page {
  facts: Fact[];
  /** More pages follow, so the facts have yet to be said. */
  isMidway: boolean;
}

/** The hint on show, and what earlier ones have told, so that another is always news. */
export class Hints {
  /** It holds only the pages from the one on show. */
  #hint = $state.raw<Hint>();
  #told: Fact[] = [];
  #asked = 0;
  #isThinking = false;

  constructor(private readonly find: (known: Fact[]) => Promise<Hint>) {}

  get current(): ShownHint | undefined {
    const { facts = [], pages: [page, ...more] = [] } = this.#hint ?? {};
    return page && { ...page, facts, isMidway: more.length > 0 };
  }

  /** Gives the next page or hint, unless the coach was busy or the player has moved on meanwhile. */
  async next(notes: Note[]): Promise<ShownHint | undefined> {
    if (this.#isThinking) return undefined;
    if (this.#hint && this.current?.isMidway) {
      this.#hint = { ...this.#hint, pages: this.#hint.pages.slice(1) };
      return this.current;
    }
    // After the last one they begin again, for a player who did not note them.
    const before = this.#hint?.facts;
    this.#told = before?.length === 0 ? [] : [...this.#told, ...(before ?? [])];
    const asked = ++this.#asked;
    this.#isThinking = true;
    try {
      const hint = await this.find([...this.#told, ...notes.map(factOf)]);
      if (asked !== this.#asked) return undefined;
      this.#hint = hint;
      return this.current;
    } finally {
      this.#isThinking = false;
    }
  }

  /** Asking again gives the same hint, unless it was read to its end and `wasTaken` into a guess. */
  close(wasTaken = false): void {
    const { current } = this;
    this.#asked += 1;
    if (current?.facts.length === 0) this.#told = [];
    if (wasTaken && current && !current.isMidway) this.#told.push(...current.facts);
    this.#hint = undefined;
  }
}

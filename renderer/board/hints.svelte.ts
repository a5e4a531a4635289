import type { Fact, Hint } from '../../shared/coach/coach';
import { factOf } from '../../shared/coach/fact';
import type { Note } from '../../shared/numbers/schemas';

/** The hint on show, and what earlier ones have told, so that another is always news. */
export class Hints {
  current = $state.raw<Hint>();
  #told: Fact[] = [];
  #asked = 0;
  #isThinking = false;

  constructor(private readonly find: (known: Fact[]) => Promise<Hint>) {}

  /** Gives the hint, unless the coach was busy or the player has moved on meanwhile. */
  async next(notes: Note[]): Promise<Hint | undefined> {
    if (this.#isThinking) return undefined;
    // After the last one they begin again, for a player who did not note them.
    const before = this.current?.facts;
    this.#told = before?.length === 0 ? [] : [...this.#told, ...(before ?? [])];
    const asked = ++this.#asked;
    this.#isThinking = true;
    try {
      const hint = await this.find([...this.#told, ...notes.map(factOf)]);
      return asked === this.#asked ? (this.current = hint) : undefined;
    } finally {
      this.#isThinking = false;
    }
  }

  /** Asking again gives the same hint, unless it `wasTaken` into the notes or a guess. */
  close(wasTaken = false): void {
    this.#asked += 1;
    if (this.current?.facts.length === 0) this.#told = [];
    if (wasTaken) this.#told.push(...(this.current?.facts ?? []));
    this.current = undefined;
  }
}

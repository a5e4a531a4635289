import type { Fact } from '../../shared/coach/coach';
import { rowsOf } from '../../shared/numbers/game';
import type { Note, NumberGame } from '../../shared/numbers/state';
import { figure } from '../../shared/text';
import type { NumberTable } from '../numbers/table.svelte';
import { coach } from './coach';

export interface Hint {
  step: 1 | 2 | 3;
  sentence: string;
  rows?: number[];
  guess?: string;
}

function factOf({ digit, place, says }: Note): Fact {
  if (place === null) return { kind: says === 'out' ? 'absent' : 'present', digit };
  return { kind: says === 'out' ? 'not-in-place' : 'in-place', digit, place };
}

/** The three steps of a hint. They start again from the first after each guess. */
export class Hints {
  #latest = $state.raw<{ hint: Hint; guesses: number }>();
  #told: Fact[] = [];
  #isThinking = false;

  constructor(private readonly table: NumberTable) {}

  get current(): Hint | undefined {
    const isForThisTurn = this.#latest?.guesses === this.table.save.game?.guesses.length;
    return isForThisTurn ? this.#latest?.hint : undefined;
  }

  async next(): Promise<void> {
    const { game } = this.table.save;
    if (!game || this.#isThinking) return;
    this.#isThinking = true;
    this.table.amend({ helped: true });
    try {
      this.#latest = {
        hint: await this.#after(this.current?.step, game),
        guesses: game.guesses.length,
      };
    } finally {
      this.#isThinking = false;
    }
  }

  dismiss(): void {
    this.#latest = undefined;
  }

  async #after(step: Hint['step'] | undefined, game: NumberGame): Promise<Hint> {
    const rows = rowsOf(game);
    if (step === undefined) {
      const count = await coach().countPossible(game.rules, rows);
      const sentence =
        count === 1
          ? 'Only one number is still possible!'
          : `${figure(count)} numbers are still possible.`;
      return { step: 1, sentence };
    }
    if (step === 1) {
      const found = await coach().findFact(game.rules, rows, [
        ...this.#told,
        ...game.notes.map(factOf),
      ]);
      if (found.fact) this.#told.push(found.fact);
      return { step: 2, sentence: found.sentence, rows: found.rows };
    }
    const guess = (await coach().suggestGuess(game.rules, rows)) ?? '';
    return { step: 3, sentence: `A good next guess is ${guess}.`, guess };
  }
}

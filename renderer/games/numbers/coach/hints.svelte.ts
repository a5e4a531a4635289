import type { Fact } from '../../../../shared/coach/fact';
import { message, type Message } from '../../../../shared/messages/message';
import { rowsOf } from '../../../../shared/numbers/game';
import type { Note, NumberGame } from '../../../../shared/numbers/state';
import { AppState } from '../../../state/app.svelte';
import type { NumberController } from '../controller';

export interface Hint {
  step: 1 | 2 | 3;
  sentence: Message;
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

  constructor(
    private readonly app: AppState,
    private readonly controller: NumberController,
  ) {}

  currentFor(game: NumberGame): Hint | undefined {
    return this.#latest?.guesses === game.guesses.length ? this.#latest.hint : undefined;
  }

  async next(game: NumberGame): Promise<void> {
    if (this.#isThinking) return;
    this.#isThinking = true;
    this.controller.play({ type: 'takeHint' });
    try {
      this.#latest = {
        hint: await this.#after(this.currentFor(game)?.step, game),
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
      const count = await this.app.coach.countPossible(game.rules, rows);
      const sentence = message('hint.count', { count });
      return { step: 1, sentence };
    }
    if (step === 1) {
      const found = await this.app.coach.findFact(game.rules, rows, [
        ...this.#told,
        ...game.notes.map(factOf),
      ]);
      if (found.fact) this.#told.push(found.fact);
      return { step: 2, sentence: found.sentence, rows: found.rows };
    }
    const guess = (await this.app.coach.suggestGuess(game.rules, rows)) ?? '';
    return { step: 3, sentence: message('hint.guess', { guess }), guess };
  }
}

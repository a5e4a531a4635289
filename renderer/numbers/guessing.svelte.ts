import { findContradiction } from '../../shared/coach/check';
import { answerText } from '../../shared/numbers/answers';
import { giveUp, makeGuess, outcomeOf, rowsOf } from '../../shared/numbers/game';
import { scoreGuess } from '../../shared/numbers/score';
import type { NumberGame } from '../../shared/numbers/state';
import { play } from '../sound/sound';
import { Pause } from '../widgets/pause.svelte';
import type { NumberTable } from './table.svelte';

/** Why "Check my guess" doubts the guess in the entry. */
interface Doubt {
  row: number;
  sentence: string;
}

/** Takes a guess from the first digit typed to its answer. */
export class Guessing {
  problem = $state('');
  doubt = $state.raw<Doubt>();
  readonly pause = new Pause();
  #recycled: number | undefined;

  constructor(private readonly table: NumberTable) {}

  get #gameInPlay(): NumberGame | undefined {
    const { game } = this.table.save;
    return game && outcomeOf(game) === 'playing' ? game : undefined;
  }

  type(draft: string): void {
    if (!this.#gameInPlay) return;
    this.problem = '';
    this.doubt = undefined;
    this.table.amend({ draft });
  }

  /** Steps through earlier guesses. Past the newest, the entry is empty again. */
  recycle(direction: number): void {
    const guesses = this.table.save.game?.guesses ?? [];
    const from = this.#recycled ?? guesses.length;
    this.#recycled = Math.max(0, Math.min(from + direction, guesses.length));
    if (this.#recycled !== from) this.type(guesses[this.#recycled] ?? '');
  }

  submit(): void {
    const game = this.#gameInPlay;
    const { options } = this.table.save;
    if (!game) return;
    const guessed = makeGuess(game, game.draft);
    if (!guessed.ok) {
      this.problem = guessed.problem;
      return play('refused');
    }
    const guess = guessed.value.guesses.at(-1) ?? '';
    // A guess that passes the check has been helped as much as one that fails it.
    const isChecked = options.checkGuess && game.guesses.length > 0;
    this.doubt = isChecked && !this.doubt ? this.#doubtAbout(guess, game) : undefined;
    if (this.doubt) return this.table.amend({ helped: true });
    this.#recycled = undefined;
    this.#play({ ...guessed.value, helped: game.helped || isChecked || options.beginnerHelp });
  }

  giveUp(): void {
    const game = this.#gameInPlay;
    this.problem = '';
    this.doubt = undefined;
    if (game) this.#play(giveUp(game));
  }

  #play(game: NumberGame): void {
    this.table.move(game);
    const outcome = outcomeOf(game);
    if (outcome === 'playing')
      return this.table.soundAnswer(scoreGuess(game.secret, game.guesses.at(-1) ?? ''));
    this.pause.start();
    play(outcome);
  }

  #doubtAbout(guess: string, game: NumberGame): Doubt | undefined {
    const mismatch = findContradiction(rowsOf(game), guess);
    if (!mismatch) return undefined;
    const answer = answerText(mismatch.wouldScore, this.table.wording);
    const sentence = `It cannot be ${guess}: guess ${mismatch.row + 1} would then have got “${answer}”.`;
    return { row: mismatch.row, sentence };
  }
}

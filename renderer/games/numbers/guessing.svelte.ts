import { message, type Message } from '../../../shared/base/message';
import type { GuessingAction } from '../../../shared/games/numbers/actions';
import { answerMessage } from '../../../shared/numbers/answers';
import type { Mismatch } from '../../../shared/numbers/check';
import { Pause } from '../../widgets/pause.svelte';
import { NumberController } from './controller';

/** Why "Check my guess" doubts the guess in the entry. */
interface Doubt {
  row: number;
  reason: Message;
}

/** What the panel shows about one game's guess, from the first digit typed to its answer. */
export class Guessing {
  problem = $state.raw<Message>();
  doubt = $state.raw<Doubt>();
  readonly pause = new Pause();
  #recycled: number | undefined;

  constructor(private readonly controller: NumberController) {}

  type(draft: string): void {
    this.#play({ type: 'type', draft });
  }

  /** Steps through earlier guesses, and gives the place reached. Past the newest, the entry is empty. */
  recycle(guesses: string[], direction: number): number {
    const from = this.#recycled ?? guesses.length;
    this.#recycled = Math.max(0, Math.min(from + direction, guesses.length));
    if (this.#recycled !== from) this.type(guesses[this.#recycled] ?? '');
    return this.#recycled;
  }

  submit(): void {
    this.#play({ type: 'guess', anyway: this.doubt !== undefined });
  }

  giveUp(): void {
    this.#play({ type: 'giveUp' });
  }

  #play(action: GuessingAction): void {
    const { problem, news, finished } = this.controller.play(action);
    this.problem = problem;
    this.doubt = news?.kind === 'doubted' ? this.#doubtAbout(news.guess, news.mismatch) : undefined;
    if (news?.kind === 'scored') this.#recycled = undefined;
    if (finished.length > 0) this.pause.start();
  }

  #doubtAbout(guess: string, { row, wouldScore }: Mismatch): Doubt {
    const answer = answerMessage(wouldScore, this.controller.wording);
    return { row, reason: message('board.doubt', { guess, row: row + 1, answer }) };
  }
}

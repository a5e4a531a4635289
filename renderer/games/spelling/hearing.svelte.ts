import type { Message } from '../../../shared/base/message';
import type { Speech, Spoken } from '../../state/speech.svelte';

/** Whether the word in hand can be heard, so that nobody is told to listen to silence. */
export class Hearing {
  /** Undefined until the voices are known. */
  isPossible = $state<boolean>();
  /** Why it was not heard after all. */
  problem = $state.raw<Message>();
  #turn = 0;

  constructor(private readonly speech: Speech) {}

  /** Gives undefined if another word has come up meanwhile. */
  async offer(word: Spoken, isAloud: boolean): Promise<boolean | undefined> {
    const turn = (this.#turn += 1);
    const speak = await this.speech.prepare(word);
    if (turn !== this.#turn) return undefined;
    // Having no voice is nothing that a child could put right.
    const problem = speak.ok || speak.problem.id === 'speech.noVoice' ? undefined : speak.problem;
    [this.isPossible, this.problem] = [speak.ok, problem];
    const said = speak.ok && isAloud ? await speak.value() : undefined;
    if (turn !== this.#turn) return undefined;
    if (said?.ok === false) [this.isPossible, this.problem] = [false, said.problem];
    return this.isPossible;
  }

  forget(): void {
    this.#turn += 1;
    this.speech.stop();
    [this.isPossible, this.problem] = [undefined, undefined];
  }
}

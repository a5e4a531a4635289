import { message } from '../../../shared/base/message';
import { accept, type Result } from '../../../shared/base/result';
import type { Word } from '../../../shared/games/spelling/state';
import { MAX_RECORDING_SECONDS } from '../../../shared/words/recordings';
import { idOf } from '../../../shared/words/types';
import type { Speech } from '../../state/speech.svelte';
import { Feedback } from '../../widgets/feedback.svelte';
import { Microphone } from './microphone';

const METER_MS = 80;

type Ending = 'next' | 'timeUp' | 'dropped';

/** Records some words one after another. The microphone is open for just that long. */
export class RecordingPass {
  readonly feedback = new Feedback();
  /** The words still to come, beginning with the one in hand. Empty between passes. */
  queue = $state.raw<Word[]>([]);
  /** Absent while the microphone is being opened, and while a take is being saved. */
  take = $state.raw<{ seconds: number; level: number }>();
  #end: ((ending: Ending) => void) | undefined;
  #isDropped = false;

  constructor(private readonly speech: Speech) {}

  async start(words: Word[]): Promise<void> {
    if (this.queue.length > 0) return;
    this.speech.stop();
    this.feedback.report(null);
    [this.queue, this.#isDropped] = [words, false];
    const microphone = this.feedback.report(await Microphone.open());
    try {
      if (microphone) {
        const ending = await this.#recordAll(microphone);
        this.feedback.report(ending, (how) =>
          how === 'timeUp'
            ? message('recording.timeUp', { seconds: MAX_RECORDING_SECONDS })
            : undefined,
        );
      }
    } finally {
      microphone?.close();
      this.queue = [];
    }
  }

  /** Keeps the take in hand, and moves on. */
  next(): void {
    this.#end?.('next');
  }

  /** Ends the pass without the take in hand, so any earlier recording of that word stays. */
  drop(): void {
    this.#isDropped = true;
    this.#end?.('dropped');
  }

  async #recordAll(microphone: Microphone): Promise<Result<Ending>> {
    for (const [place, { listId, entry }] of [...this.queue.entries()]) {
      if (this.#isDropped) return accept('dropped');
      if (place > 0) this.queue = this.queue.slice(1);
      const ended = this.#watch(microphone);
      const sound = await microphone.record(ended);
      // An unplugged microphone has ended the take by itself.
      this.next();
      const ending = await ended;
      if (ending === 'dropped') return accept(ending);
      const word = { listId, wordId: idOf(entry) };
      const saved = sound.ok ? await this.speech.setRecording(word, sound.value) : sound;
      if (!saved.ok) return saved;
      // Whoever let the time run out may have left the room.
      if (ending === 'timeUp') return accept(ending);
    }
    return accept('next');
  }

  #watch(microphone: Microphone): Promise<Ending> {
    return new Promise((resolve) => {
      const began = performance.now();
      const measure = (): void => {
        this.take = { seconds: (performance.now() - began) / 1000, level: microphone.level };
      };
      const meter = setInterval(measure, METER_MS);
      const limit = setTimeout(() => this.#end?.('timeUp'), MAX_RECORDING_SECONDS * 1000);
      this.#end = (ending) => {
        clearInterval(meter);
        clearTimeout(limit);
        [this.#end, this.take] = [undefined, undefined];
        resolve(ending);
      };
      measure();
    });
  }
}

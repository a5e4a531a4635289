import { voicesFor } from '../../shared/languages/voices';

type Ranked = Record<string, SpeechSynthesisVoice[]>;

/** A stuck speech service never answers. A sound one can take over four seconds on a busy computer. */
const PATIENCE_MS = 10_000;

/**
 * The system is not asked for its voices until one is wanted: with speech-dispatcher it has
 * thousands, and listing them stalls a screen reader for seconds.
 */
export class SystemVoices {
  #listed = $state.raw<{ all: SpeechSynthesisVoice[]; ranked: Ranked }>();
  #asking: Promise<void> | undefined;

  get areKnown(): boolean {
    return this.#listed !== undefined;
  }

  /** The best first. There are none until they are known. */
  of(language: string): SpeechSynthesisVoice[] {
    if (!this.#listed) return [];
    const { all, ranked } = this.#listed;
    return (ranked[language] ??= voicesFor(all, language, navigator.language));
  }

  find(): Promise<void> {
    return (this.#asking ??= new Promise((resolve) => {
      const take = (isFinal: boolean): void => {
        const all = speechSynthesis.getVoices();
        if (all.length === 0 && !isFinal) return;
        this.#listed = { all, ranked: {} };
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(() => take(true), PATIENCE_MS);
      // Chromium answers once straight away, and again when the service has started or failed to.
      let answers = 0;
      speechSynthesis.addEventListener('voiceschanged', () => take((answers += 1) > 1));
      take(false);
    }));
  }
}

import { accept, refuse, type Result } from '../../shared/base/result';
import { chooseVoice } from '../../shared/languages/voices';
import { spellingsOf } from '../../shared/words/marking';
import { idOf, writtenOf, type DrawnWord } from '../../shared/words/types';
import { CurrentSettings } from './settings.svelte';

/** Some systems name their voices only a while after being asked, and say nothing if they have none. */
const PATIENCE_MS = 4000;

export interface Spoken {
  text: string;
  /** With none, it is taken to be in the computer's language. */
  language?: string;
  /** Whose recording says it, if there is one. */
  listId?: string | null;
  wordId?: string;
}

export function spokenOf(drawn: DrawnWord): Spoken {
  const { entry, alphabet, list } = drawn;
  return {
    text: spellingsOf(writtenOf(entry))[0],
    language: alphabet.language,
    listId: list.id,
    wordId: idOf(entry),
  };
}

/**
 * Speaks words. The system is not asked for its voices until a word is first wanted: with
 * speech-dispatcher it has thousands, and listing them stalls a screen reader for seconds.
 */
export class Speech {
  #voices = $state.raw<SpeechSynthesisVoice[]>();
  #asking: Promise<void> | undefined;

  constructor(private readonly settings: CurrentSettings) {}

  /** True until the voices are known, and then only if one speaks this word's language. */
  mayHaveVoiceFor(word: Spoken): boolean {
    return this.#voices === undefined || this.hasVoiceFor(word);
  }

  hasVoiceFor(word: Spoken): boolean {
    return this.#voiceFor(word) !== undefined;
  }

  /** Gives a function that speaks the word, so that the caller can first note that it is heard. */
  async prepare(word: Spoken): Promise<Result<() => Promise<Result<void>>>> {
    await (this.#asking ??= this.#askForVoices());
    const voice = this.#voiceFor(word);
    if (voice) return accept(async () => accept(this.#speak(word, voice)));
    return refuse('speech.noVoice');
  }

  #languageOf(word: Spoken): string {
    return word.language ?? navigator.language;
  }

  #voiceFor(word: Spoken): SpeechSynthesisVoice | undefined {
    return chooseVoice(this.#voices ?? [], this.#languageOf(word), navigator.language);
  }

  #askForVoices(): Promise<void> {
    return new Promise((resolve) => {
      const take = (isLastChance: boolean): void => {
        const voices = speechSynthesis.getVoices();
        if (voices.length === 0 && !isLastChance) return;
        this.#voices = voices;
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(() => take(true), PATIENCE_MS);
      speechSynthesis.addEventListener('voiceschanged', () => take(false));
      take(false);
    });
  }

  #speak(word: Spoken, voice: SpeechSynthesisVoice): void {
    // Some voices spell out a word in capitals.
    const utterance = new SpeechSynthesisUtterance(
      word.text.toLocaleLowerCase(this.#languageOf(word)),
    );
    utterance.voice = voice;
    utterance.rate = 0.85;
    utterance.volume = this.settings.stored.volume / 100;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}

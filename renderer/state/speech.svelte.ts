import { accept, refuse, type Result } from '../../shared/base/result';
import type { RecordedWord } from '../../shared/bridge/contract';
import { baseOf } from '../../shared/languages/voices';
import { spellingsOf } from '../../shared/words/marking';
import { idOf, writtenOf, type DrawnWord } from '../../shared/words/types';
import type { Ask } from './app.svelte';
import { playRecording, utter, type Playback } from './playback';
import { CurrentSettings } from './settings.svelte';
import { SystemVoices } from './system-voices.svelte';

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

type Source = (playback: Playback) => Promise<Result<void>>;

function recordedWord({ listId, wordId }: Spoken): RecordedWord | undefined {
  return listId && wordId ? { listId, wordId } : undefined;
}

/** Speaks words, one at a time: by a grown-up's recording, or else by a system voice. */
export class Speech {
  readonly voices = new SystemVoices();
  /** Counts changes to the recordings, so that an effect which asked about one asks again. */
  #changes = $state(0);
  #playing: AbortController | undefined;

  constructor(
    private readonly ask: Ask,
    private readonly settings: CurrentSettings,
  ) {}

  readonly isMuted: boolean = $derived.by(() => this.settings.stored.volume === 0);

  /** True until the voices are known, and then only if one speaks this word's language. */
  mayHaveVoiceFor(word: Spoken): boolean {
    return !this.voices.areKnown || this.voiceFor(word.language) !== undefined;
  }

  /** The family's choice while the system still has it, and otherwise the best. */
  voiceFor(language = navigator.language): SpeechSynthesisVoice | undefined {
    const offered = this.voices.of(language);
    const chosen = this.settings.stored.voices?.[baseOf(language)];
    return offered.find(({ name }) => name === chosen) ?? offered[0];
  }

  async isRecorded(word: Spoken): Promise<boolean> {
    void this.#changes;
    const recorded = recordedWord(word);
    return recorded !== undefined && this.ask('isRecorded', recorded);
  }

  /** Null deletes the word's recording. */
  async setRecording(
    word: RecordedWord,
    sound: Uint8Array<ArrayBuffer> | null,
  ): Promise<Result<void>> {
    const kept = await (sound
      ? this.ask('saveRecording', { word, sound })
      : this.ask('eraseRecording', word));
    this.#changes += 1;
    return kept;
  }

  /** Whether anything can say the word, whatever the volume. */
  async canSay(word: Spoken): Promise<boolean> {
    return (await this.#sourceOf(word)) !== undefined;
  }

  /** Gives a function that speaks the word, so that the caller can first note that it is heard. */
  async prepare(word: Spoken): Promise<Result<() => Promise<Result<void>>>> {
    const source = await this.#sourceOf(word);
    if (!source) return refuse('speech.noVoice');
    if (this.isMuted) return refuse('speech.muted');
    return accept(() => {
      this.stop();
      const { signal } = (this.#playing = new AbortController());
      return source({ volume: this.settings.stored.volume / 100, signal });
    });
  }

  async say(word: Spoken): Promise<Result<void>> {
    const speak = await this.prepare(word);
    return speak.ok ? speak.value() : speak;
  }

  stop(): void {
    this.#playing?.abort();
  }

  async #sourceOf(word: Spoken): Promise<Source | undefined> {
    const recorded = recordedWord(word);
    if (recorded && (await this.isRecorded(word)))
      return async (playback) => {
        const sound = await this.ask('recording', recorded);
        return sound.ok ? playRecording(sound.value, playback) : sound;
      };
    await this.voices.find();
    const voice = this.voiceFor(word.language);
    // Some voices spell out a word in capitals.
    const text = word.text.toLocaleLowerCase(word.language);
    return voice && ((playback) => utter(text, voice, playback));
  }
}

/** Only voices on this computer: any other would send the word over the network. */
function localVoices(): SpeechSynthesisVoice[] {
  return speechSynthesis.getVoices().filter(({ localService }) => localService);
}

const LIST_LANGUAGES: Record<string, string> = {
  spanish: 'es',
  french: 'fr',
  german: 'de',
  hangman: 'en',
  children: 'en',
};

/** The system's voices, which some systems announce only after being asked. */
export class Speech {
  #voices = $state.raw(localVoices());

  constructor() {
    $effect(() => {
      const update = (): void => void (this.#voices = localVoices());
      speechSynthesis.addEventListener('voiceschanged', update);
      return () => speechSynthesis.removeEventListener('voiceschanged', update);
    });
  }

  get isAvailable(): boolean {
    return this.#voices.length > 0;
  }

  /** A family's own list is taken to be in the computer's language. */
  say(word: string, listId: string | null, volume: number): void {
    const language = LIST_LANGUAGES[listId ?? ''] ?? navigator.language.slice(0, 2);
    // Some voices spell out a word in capitals.
    const utterance = new SpeechSynthesisUtterance(word.toLocaleLowerCase(language));
    utterance.voice =
      this.#voices.find(({ lang }) => lang.startsWith(language)) ?? this.#voices[0] ?? null;
    utterance.rate = 0.85;
    utterance.volume = volume / 100;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}

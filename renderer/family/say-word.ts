import type { AppState } from '../state/app.svelte';

/** Says a sticker's word, if sound is on and there is a voice. With none the word is only shown. */
export async function sayWord({ t, sound, speech }: AppState, text: string): Promise<void> {
  if (!sound.isOn) return;
  const speak = await speech.prepare({ text, language: t.language });
  if (speak.ok) void speak.value();
}

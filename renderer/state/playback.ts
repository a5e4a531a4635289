// The two ways to be heard. Each settles once the sound has begun or failed, and a signal stops it.
import { accept, refuse, type Result } from '../../shared/base/result';
import { RECORDING_TYPE } from '../../shared/words/recordings';

/** A voice that has not begun by now is not going to. */
const PATIENCE_MS = 5000;
const RATE = 0.85;

export interface Playback {
  /** From 0 to 1. */
  volume: number;
  signal: AbortSignal;
}

export function utter(
  text: string,
  voice: SpeechSynthesisVoice,
  { volume, signal }: Playback,
): Promise<Result<void>> {
  return new Promise((resolve) => {
    const settle = (result: Result<void>): void => {
      clearTimeout(timer);
      resolve(result);
    };
    const fail = (): void => settle(refuse('speech.failed'));
    const stop = (result: Result<void>): void => {
      settle(result);
      speechSynthesis.cancel();
    };
    const timer = setTimeout(() => stop(refuse('speech.failed')), PATIENCE_MS);
    signal.addEventListener('abort', () => stop(accept(undefined)));
    const onstart = (): void => settle(accept(undefined));
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(
      Object.assign(utterance, { voice, volume, rate: RATE, onstart, onerror: fail }),
    );
  });
}

export async function playRecording(
  sound: Uint8Array<ArrayBuffer>,
  { volume, signal }: Playback,
): Promise<Result<void>> {
  if (signal.aborted) return accept(undefined);
  const audio = new Audio(URL.createObjectURL(new Blob([sound], { type: RECORDING_TYPE })));
  audio.volume = volume;
  signal.addEventListener('abort', () => {
    audio.pause();
    URL.revokeObjectURL(audio.src);
  });
  try {
    await audio.play();
  } catch {
    if (!signal.aborted) return refuse('recording.damaged');
  }
  return accept(undefined);
}

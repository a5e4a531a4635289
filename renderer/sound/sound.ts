import { run } from '../app/run.svelte';
import { settings } from '../settings/settings.svelte';
import { onceShown } from '../widgets/frames';
import { TUNES, type SoundName, type Tone } from './tunes';

const LOUDEST = 0.3;
const GAP_SECONDS = 0.17;
const REST_AFTER_MS = 2000;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function ring(context: AudioContext, wave: OscillatorType, [note, start, length]: Tone): void {
  const at = context.currentTime + start;
  const oscillator = new OscillatorNode(context, {
    type: wave,
    frequency: 440 * 2 ** ((note - 69) / 12),
  });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(LOUDEST * (settings.stored.volume / 100) ** 2, at + 0.012)
    .exponentialRampToValueAtTime(0.0001, at + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(at);
  oscillator.stop(at + length);
}

function perform(names: SoundName[]): void {
  try {
    const context = (audio ??= new AudioContext());
    context.resume().catch(() => undefined);
    names.forEach((name, place) => {
      const { wave, tones } = TUNES[name];
      for (const [note, start, length] of tones)
        ring(context, wave, [note, start + place * GAP_SECONDS, length]);
    });
    // A running context keeps the processor busy, even in silence.
    clearTimeout(resting);
    resting = setTimeout(() => context.suspend().catch(() => undefined), REST_AFTER_MS);
  } catch {
    // With no audio device, play goes on in silence.
  }
}

/** Plays sounds one after another. They wait for the frame, since opening the device can be slow. */
export function play(...names: SoundName[]): void {
  if (!settings.soundIsOn || settings.stored.volume === 0) return;
  onceShown(() => perform(names));
}

export function toggleSound(): void {
  settings.change({ sound: !settings.soundIsOn });
  run.change({ quiet: false });
  play('hit');
}

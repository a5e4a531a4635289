import { GAMES } from '../../shared/family/games';
import { Navigation } from './navigation.svelte';
import { CurrentSettings } from './settings.svelte';
import { TUNES, type SoundId, type Tone } from './tunes';

const LOUDEST = 0.3;
const GAP_SECONDS = 0.17;
const REST_AFTER_MS = 2000;

export class Sound {
  #audio: AudioContext | undefined;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly settings: CurrentSettings,
    private readonly navigation: Navigation,
  ) {}

  /** Derived, so that what follows it hears of this setting and not of every other. */
  readonly isOn: boolean = $derived.by(() => {
    const { quiet, screen } = this.navigation.run;
    const startsSilent = screen !== 'home' && GAMES[screen].startsSilent;
    return !quiet && (this.settings.stored.sound ?? !startsSilent);
  });

  toggle(): void {
    this.settings.change({ sound: !this.isOn });
    this.navigation.change({ quiet: false });
    this.play('hit');
  }

  /** Plays sounds one after another. */
  play(...ids: SoundId[]): void {
    if (ids.length === 0 || !this.isOn || this.settings.stored.volume === 0) return;
    try {
      const context = (this.#audio ??= new AudioContext());
      ids.forEach((id, place) => {
        const { wave, tones } = TUNES[id];
        for (const [note, start, length] of tones)
          this.#ring(context, wave, [note, start + place * GAP_SECONDS, length]);
      });
      // A running context keeps the processor busy, even in silence.
      clearTimeout(this.#resting);
      this.#resting = setTimeout(() => this.#close(), REST_AFTER_MS);
    } catch {
      // With no audio device, play goes on in silence.
    }
  }

  #close(): void {
    this.#audio?.close().catch(() => undefined);
    this.#audio = undefined;
  }

  #ring(context: AudioContext, wave: OscillatorType, [note, start, length]: Tone): void {
    const at = context.currentTime + start;
    const oscillator = new OscillatorNode(context, {
      type: wave,
      frequency: 440 * 2 ** ((note - 69) / 12),
    });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(LOUDEST * (this.settings.stored.volume / 100) ** 2, at + 0.012)
      .exponentialRampToValueAtTime(0.0001, at + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(at);
    oscillator.stop(at + length);
  }
}

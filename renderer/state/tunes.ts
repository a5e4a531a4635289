/** A tone: its pitch as a MIDI note, and when it starts and how long it rings, in seconds. */
export type Tone = [note: number, start: number, length: number];

export interface Tune {
  wave: OscillatorType;
  tones: Tone[];
}

export const TUNES = {
  guess: {
    wave: 'triangle',
    tones: [
      [67, 0, 0.1],
      [67, 0.09, 0.12],
    ],
  },
  hit: {
    wave: 'sine',
    tones: [
      [76, 0, 0.12],
      [81, 0.08, 0.2],
    ],
  },
  miss: {
    wave: 'triangle',
    tones: [
      [57, 0, 0.14],
      [53, 0.1, 0.22],
    ],
  },
  refused: { wave: 'sine', tones: [[60, 0, 0.1]] },
  won: {
    wave: 'triangle',
    tones: [
      [72, 0, 0.16],
      [76, 0.1, 0.16],
      [79, 0.2, 0.16],
      [84, 0.3, 0.5],
      [76, 0.3, 0.5],
    ],
  },
  lost: {
    wave: 'sine',
    tones: [
      [67, 0, 0.22],
      [64, 0.18, 0.22],
      [60, 0.36, 0.45],
    ],
  },
  fermi: { wave: 'sine', tones: [[84, 0, 0.2]] },
  pico: { wave: 'triangle', tones: [[74, 0, 0.13]] },
  bagels: { wave: 'triangle', tones: [[50, 0, 0.35]] },
} satisfies Record<string, Tune>;

export type SoundId = keyof typeof TUNES;

import type { Outcome } from '../../shared/base/game';
import type { Mood as RemarkMood } from '../../shared/games/hangman/editions';

export type Reaction = 'hit' | 'miss';
export type Mood = 'happy' | 'unsure' | 'worried' | 'alarmed' | 'cheer' | 'wince' | 'giggle';
export type HecklerMood = RemarkMood | 'idle';

/** Where a word stands, which is all that a scene needs to draw it. */
export interface Moment {
  misses: number;
  outcome: Outcome;
  reaction: Reaction | null;
  beat: number;
}

export function restingMood({ misses, outcome }: Moment): Mood {
  if (outcome === 'won') return 'cheer';
  if (outcome === 'lost') return 'giggle';
  if (misses >= 9) return 'alarmed';
  if (misses >= 6) return 'worried';
  return misses >= 3 ? 'unsure' : 'happy';
}

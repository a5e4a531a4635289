// Where a player stands on the ten levels.
import { scoreGuess, type Row } from '../../numbers/score';
import { LEVEL_NUMBERS } from './levels';
import type { Safe, SafePlay, SafesSave, Standing } from './state';

export const SAFES_TO_UNLOCK = 5;
export const MOST_STARS = 3;
/** Wrong tries and hints together. */
const MOST_SLIPS_FOR_TWO_STARS = 2;

export function rowsOfSafe({ secret, guesses }: Pick<Safe, 'secret' | 'guesses'>): Row[] {
  return guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
}

export function isOpened({ tries, secret }: Pick<SafePlay, 'tries' | 'secret'>): boolean {
  return tries.at(-1) === secret;
}

export function safeAt({ safes }: SafesSave, level: number): SafePlay | undefined {
  return safes.find((safe) => safe.level === level);
}

export function starsOf({ tries, hints }: SafePlay): number {
  const slips = tries.length - 1 + hints;
  if (slips === 0) return MOST_STARS;
  return slips <= MOST_SLIPS_FOR_TWO_STARS ? 2 : 1;
}

export function standingAt({ standings }: SafesSave, level: number): Standing {
  return (
    standings.find((one) => one.level === level) ?? { level, opened: 0, stars: 0, wasGuided: false }
  );
}

/** Opening a safe from a locked level unlocks that level too. */
export function highestUnlocked({ standings }: SafesSave): number {
  const reached = standings.map(({ level, opened }) => level + Number(opened >= SAFES_TO_UNLOCK));
  return Math.min(LEVEL_NUMBERS.length, Math.max(1, ...reached));
}

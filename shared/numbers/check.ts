import { scoreGuess, type Row, type Score } from './score';

/** A row whose answer does not fit some number. */
export interface Mismatch {
  /** The index of the row. */
  row: number;
  /** What the row would have scored if that number were the secret. */
  wouldScore: Score;
}

/** The rows that were not answered truly, once the player has told their secret. */
export function findWrongAnswers(rows: readonly Row[], secret: string): Mismatch[] {
  return rows.flatMap(({ guess, score }, row) => {
    const wouldScore = scoreGuess(secret, guess);
    const fits = wouldScore.right === score.right && wouldScore.inPlace === score.inPlace;
    return fits ? [] : [{ row, wouldScore }];
  });
}

/** The earliest row that shows that the guess cannot be the secret, or null if none does. */
export function findContradiction(rows: readonly Row[], guess: string): Mismatch | null {
  return findWrongAnswers(rows, guess)[0] ?? null;
}

import { shapeOf, type NumberRules } from './rules';
import type { Score } from './score';

/** Every answer that some guess can get, from the least to the win. */
export function possibleScores(rules: NumberRules): Score[] {
  const { length, digits, guessRepeats } = shapeOf(rules);
  // Five different digits out of nine always share one with another five.
  const fewestRight = guessRepeats ? 0 : Math.max(0, 2 * length - digits.length);
  const scores: Score[] = [];
  for (let right = fewestRight; right <= length; right++) {
    for (let inPlace = 0; inPlace <= right; inPlace++) {
      // When all the others are in place, a right digit has nowhere else to be.
      if (right < length || inPlace !== length - 1) scores.push({ right, inPlace });
    }
  }
  return scores;
}

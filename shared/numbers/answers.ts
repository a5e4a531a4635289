import { counted } from '../text';
import { outcomeOf, rowsOf } from './game';
import { shapeOf, type NumberGameId, type NumberRules } from './rules';
import type { Mark, Row, Score } from './score';
import type { NumberGame } from './state';

/** Which game's words an answer is given in. */
export interface Wording {
  game: NumberGameId;
  /** Some classrooms give Pico and Fermi each other's meaning. */
  swapWords: boolean;
}

export type BagelsWord = 'Fermi' | 'Pico' | 'Bagels';

export function bagelsWord(mark: Mark, swapWords: boolean): BagelsWord {
  if (mark === 'absent') return 'Bagels';
  return (mark === 'in-place') === swapWords ? 'Pico' : 'Fermi';
}

/** One mark for each word of a Bagels answer. Fermis come first, whatever they mean. */
export function bagelsMarks({ right, inPlace }: Score, swapWords: boolean): Mark[] {
  if (right === 0) return ['absent'];
  const marks = Array.from({ length: right }, (_, n): Mark =>
    n < inPlace ? 'in-place' : 'misplaced',
  );
  return swapWords ? marks.reverse() : marks;
}

/** "4 right, 2 in place" or "Fermi Pico". */
export function answerText(score: Score, { game, swapWords }: Wording): string {
  if (game === 'guess-it') return `${score.right} right, ${score.inPlace} in place`;
  return bagelsMarks(score, swapWords)
    .map((mark) => bagelsWord(mark, swapWords))
    .join(' ');
}

export function rowText({ guess, score }: Row, wording: Wording): string {
  return `${guess}: ${answerText(score, wording)}`;
}

export function rulesText(rules: NumberRules): string {
  if (rules.game === 'guess-it') return rules.unique ? 'Unique' : 'Not Necessarily Unique';
  return `${rules.digits} digits, ${rules.allowZero ? 'zero allowed' : 'no zero'}`;
}

/** The result of the last move, and the secret once the game is over. */
export function statusText(game: NumberGame, wording: Wording): string {
  const { length, secretRepeats, guessLimit } = shapeOf(game.rules);
  const outcome = outcomeOf(game);
  const spent = game.guesses.length;
  const last = rowsOf(game).at(-1);
  if (outcome === 'won') {
    return `You got it in ${counted(spent, 'guess', 'guesses')}! The number was ${game.secret}.`;
  }
  if (outcome === 'lost') return `Good try! The number was ${game.secret}.`;
  if (!last)
    return `Guess my ${length} digits. ${secretRepeats ? 'They may repeat.' : 'They are all different.'}`;
  const left =
    guessLimit < Infinity ? ` ${counted(guessLimit - spent, 'guess', 'guesses')} left.` : '';
  return `${rowText(last, wording)}.${left}`;
}

import { message, type Message } from '../base/message';
import type { NumberGameId, NumberRules } from './rules';
import type { Mark, Row, Score } from './score';

/** Which game's words an answer is given in. */
export interface Wording {
  game: NumberGameId;
  /** Some classrooms give Pico and Fermi each other's meaning. */
  swapWords: boolean;
}

export type BagelsWord = 'fermi' | 'pico' | 'bagels';

export function bagelsWord(mark: Mark, swapWords: boolean): BagelsWord {
  if (mark === 'absent') return 'bagels';
  return (mark === 'in-place') === swapWords ? 'pico' : 'fermi';
}

export function bagelsWordMessage(mark: Mark, swapWords: boolean): Message {
  return message(`answer.${bagelsWord(mark, swapWords)}`);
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
export function answerMessage(score: Score, { game, swapWords }: Wording): Message {
  if (game === 'guess-it') return message('answer.counts', { ...score });
  return bagelsMarks(score, swapWords)
    .map((mark) => bagelsWordMessage(mark, swapWords))
    .reduce((words, next) => message('answer.words', { words, next }));
}

export function rowMessage({ guess, score }: Row, wording: Wording): Message {
  return message('answer.row', { guess, answer: answerMessage(score, wording) });
}

export function rulesMessage(rules: NumberRules): Message {
  if (rules.game === 'guess-it') return message(rules.unique ? 'rules.unique' : 'rules.repeats');
  const { digits, allowZero } = rules;
  return message(allowZero ? 'rules.zero' : 'rules.noZero', { digits });
}

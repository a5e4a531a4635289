import { message, sentences, type Message } from '../base/message';
import type { Row } from '../numbers/score';
import type { NumberSpace } from './space';

export interface Suggestion {
  guess: string;
  sentence: Message;
}

/** Says what a guess would find out. */
export function describeGuess(space: NumberSpace, rows: readonly Row[], guess: string): Suggestion {
  const packed = space.candidatesAfter(rows);
  const candidates = Array.from(packed, (number) => space.unpack(number));
  if (candidates.length === 1) return { guess, sentence: message('hint.onlyOne', { guess }) };
  const isOpen = (test: (number: string) => boolean): boolean =>
    candidates.some(test) && !candidates.every(test);
  const unsure = [...new Set(guess)].filter((digit) => isOpen((number) => number.includes(digit)));
  const unplaced = [...guess].filter((digit, place) => isOpen((number) => number[place] === digit));
  const digits = unsure.length > 0 ? unsure : [...new Set(unplaced.length > 0 ? unplaced : guess)];
  const values = { guess, digits, count: digits.length };
  const purpose =
    unsure.length > 0 ? message('hint.testsDigits', values) : message('hint.testsPlaces', values);
  const most = Math.max(...space.groupSizes(packed, space.pack(guess)));
  return {
    guess,
    sentence: sentences(purpose, message('hint.leaves', { count: candidates.length, most })),
  };
}

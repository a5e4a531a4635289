import { message, type Message } from '../messages/message';
import type { Fact } from './fact';

/** What to say when there is no new fact to point at. */
export const NO_FACT = {
  noGuesses: message('hint.noGuesses'),
  nothingNew: message('hint.nothingNew'),
  allKnown: message('hint.allKnown'),
  impossible: message('hint.impossible'),
};

/** Such as "There is no 7: look at guesses 1 and 3." Rows count from 0, and guesses from 1. */
export function explain(fact: Fact, rows: readonly number[]): Message {
  const proof = { guesses: rows.map((row) => String(row + 1)), rows: rows.length };
  if (fact.kind === 'some-of') {
    return message('hint.some-of', { ...proof, count: fact.count, digits: [...fact.digits] });
  }
  const { digit } = fact;
  return 'place' in fact
    ? message(`hint.${fact.kind}`, { ...proof, digit, place: fact.place + 1 })
    : message(`hint.${fact.kind}`, { ...proof, digit });
}

import { listed } from '../text';
import type { Fact } from './fact';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const COUNTS = ['none', 'one', 'two', 'three', 'four'];

/** What to say when there is no new fact to point at. */
export const NO_FACT = {
  noGuesses: 'Any number is a good start. Make a guess, and we will see what it tells us.',
  nothingNew: 'I see nothing new to point out yet. One more guess will tell us more.',
  allKnown: 'You have worked out every digit. Now put them together!',
  impossible: 'These answers cannot all be true. Let’s check them again.',
} as const;

function withArticle(digit: string): string {
  return `${digit === '8' ? 'an' : 'a'} ${digit}`;
}

function state(fact: Fact): string {
  switch (fact.kind) {
    case 'in-place':
      return `The ${ORDINALS[fact.place]} digit is ${fact.digit}`;
    case 'not-in-place':
      return `The ${ORDINALS[fact.place]} digit is not ${fact.digit}`;
    case 'absent':
      return `There is no ${fact.digit}`;
    case 'present':
      return `There is ${withArticle(fact.digit)} somewhere`;
    case 'repeated':
      return `There is more than one ${fact.digit}`;
    case 'some-of': {
      const verb = fact.count === 1 ? 'is' : 'are';
      return `Exactly ${COUNTS[fact.count]} of ${listed([...fact.digits])} ${verb} in the number`;
    }
  }
}

/** Such as "There is no 7: look at guesses 1 and 3." Rows count from 0, and guesses from 1. */
export function explain(fact: Fact, rows: readonly number[]): string {
  const guesses = listed(rows.map((row) => String(row + 1)));
  return `${state(fact)}: look at ${rows.length === 1 ? 'guess' : 'guesses'} ${guesses}.`;
}

import { message, sentences, type Message } from '../base/message';
import type { Fact } from './fact';
import { digitsOf, guessNumbers, type Step } from './reasoning/step';

/** What to say when there is no new fact to point at. */
export const NO_FACT = {
  noGuesses: message('hint.noGuesses'),
  nothingNew: message('hint.nothingNew'),
  allKnown: message('hint.allKnown'),
  impossible: message('hint.impossible'),
};

/** The facts are all of one kind. */
function describe(
  facts: readonly Fact[],
): [Fact['kind'], { digits: string[]; count: number; place: number }] {
  const digits = digitsOf(facts);
  const count = facts[0]?.place === undefined ? digits.length : facts.length;
  return [facts[0]?.kind ?? 'absent', { digits, count, place: (facts[0]?.place ?? 0) + 1 }];
}

/** Such as "7 is out", to be quoted in a longer sentence. */
export function claimOf(facts: readonly Fact[]): Message {
  const [kind, values] = describe(facts);
  return message(`claim.${kind}`, values);
}

function conclusionOf(facts: readonly Fact[]): Message {
  const [kind, values] = describe(facts);
  return message(`so.${kind}`, values);
}

export function explainStep({ reason, conclusion, facts }: Step): Message {
  return sentences(reason, conclusion ?? conclusionOf(facts));
}

/** For a fact that no named step reaches. */
export function explainProof(fact: Fact, rows: readonly number[]): Message {
  const values = { guesses: guessNumbers(rows), rows: rows.length, claim: claimOf([fact]) };
  return message('hint.hard', values);
}

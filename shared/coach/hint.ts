import type { Message } from '../base/message';
import type { Row } from '../numbers/score';
import { digitFacts, factsAbout, isTrueOf, type Fact } from './fact';
import { Prover } from './proof';
import { Knowledge } from './reasoning/knowledge';
import { nextStep } from './reasoning/solver';
import { digitsOf, type StepKind } from './reasoning/step';
import type { NumberSpace } from './space';
import { explainProof, explainStep, NO_FACT } from './wording';

export interface Hint {
  /** Null for a fact that no named step reaches, and when there is no fact. */
  kind: StepKind | null;
  /** Empty when there is nothing new to point out. The sentence then says what to do next. */
  facts: Fact[];
  /** The indexes of the rows to light, and the digits to light in them. */
  rows: number[];
  digits: string[];
  sentence: Message;
}

function withoutFact(sentence: Message): Hint {
  return { kind: null, facts: [], rows: [], digits: [], sentence };
}

function digitsNamedIn({ values }: Message): string[] {
  return [values?.digits].flat().filter((digit) => typeof digit === 'string');
}

/** Allows one more row at a time, so the first proof found is a shortest one. */
function easiestProof(space: NumberSpace, rows: readonly Row[], facts: Fact[]): Hint | undefined {
  if (facts.length === 0) return undefined;
  const prover = new Prover(space, rows);
  for (let size = 1; size <= rows.length; size++) {
    for (const fact of facts) {
      const proof = prover.prove(fact, size);
      if (proof)
        return {
          kind: null,
          facts: [fact],
          rows: proof,
          digits: [fact.digit],
          sentence: explainProof(fact, proof),
        };
    }
  }
  return undefined;
}

/**
 * A player who has gone back to other digits, and left alone those of a row that scored nothing,
 * has understood that row. One who only tries new digits each time may not have.
 */
function heeded(rows: readonly Row[]): Fact[] {
  const guesses = rows.map(({ guess }) => guess);
  const shares = (guess: string, others: string[]): boolean =>
    [...guess].some((digit) => others.join('').includes(digit));
  const lastGoingBack = guesses.findLastIndex((guess, at) => shares(guess, guesses.slice(0, at)));
  return rows.flatMap(({ guess, score }, index) => {
    const isLeftAlone = index < lastGoingBack && !shares(guess, guesses.slice(index + 1));
    return score.right === 0 && isLeftAlone ? factsAbout('absent', guess) : [];
  });
}

/** `kinds` limits the ways of reasoning to those that the player has been taught. */
export function findHint(
  space: NumberSpace,
  rows: readonly Row[],
  believed: readonly Fact[],
  kinds?: readonly StepKind[],
): Hint {
  if (rows.length === 0) return withoutFact(NO_FACT.noGuesses);
  const candidates = Array.from(space.candidatesAfter(rows), (number) => space.unpack(number));
  const [fitting] = candidates;
  if (fitting === undefined) return withoutFact(NO_FACT.impossible);

  const follows = (fact: Fact): boolean => candidates.every((number) => isTrueOf(fact, number));
  // A note may be wrong, or a lucky guess, and nothing must then be built on it.
  const noted = new Knowledge(space.shape, believed.filter(follows));
  // The rows of a safe are not the player's own, so they show nothing of what was understood.
  const known = kinds ? noted : noted.with(heeded(rows));
  if (known.isComplete) return withoutFact(NO_FACT.allKnown);
  const step = (kinds && nextStep(rows, known, fitting, kinds)) ?? nextStep(rows, known, fitting);
  if (step) {
    const isAboutWholeRows = step.kind === 'accounted';
    const concerned = [...digitsOf([...step.facts, ...step.uses]), ...digitsNamedIn(step.reason)];
    const digits = isAboutWholeRows ? known.digits : [...new Set(concerned)];
    return {
      kind: step.kind,
      facts: step.facts,
      rows: step.rows,
      digits,
      sentence: explainStep(step),
    };
  }
  const unknown = digitFacts(space.shape).filter((fact) => !known.has(fact) && follows(fact));
  return easiestProof(space, rows, unknown) ?? withoutFact(NO_FACT.nothingNew);
}

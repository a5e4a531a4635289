import type { Message } from '../messages/message';
import type { Row } from '../numbers/score';
import { digitFacts, goesWithoutSaying, isTrueOf, type Fact } from './fact';
import { Prover } from './proof';
import type { NumberSpace } from './space';
import { explain, NO_FACT } from './wording';

export interface FactHint {
  /** Null when there is nothing new to point out. The sentence then says what to do next. */
  fact: Fact | null;
  /** The indexes of the fewest rows that prove the fact, in order. */
  rows: number[];
  sentence: Message;
}

/** Ruling a digit out of one place says little, so it has to be a row easier to be worth saying. */
function handicap(fact: Fact): number {
  return fact.kind === 'not-in-place' ? 1 : 0;
}

function latestRow({ rows }: FactHint): number {
  return rows.at(-1) ?? 0;
}

/** A child finds it easier when the digit is there to be seen in the rows. */
function showsDigit({ fact, rows: cited }: FactHint, rows: readonly Row[]): number {
  const digit = fact && 'digit' in fact ? fact.digit : '';
  return Number(cited.some((row) => rows[row]?.guess.includes(digit)));
}

/** Allows one more row at a time, so the first proof found for a fact is a shortest one. */
function easiestToSee(space: NumberSpace, rows: readonly Row[], facts: Fact[]): FactHint | null {
  if (facts.length === 0) return null;
  const prover = new Prover(space, rows);
  for (let effort = 1; effort <= rows.length + 1; effort++) {
    const hints = facts.flatMap((fact): FactHint[] => {
      const proof = prover.prove(fact, effort - handicap(fact));
      return proof ? [{ fact, rows: proof, sentence: explain(fact, proof) }] : [];
    });
    const [best] = hints.sort(
      (a, b) =>
        b.rows.length - a.rows.length ||
        showsDigit(b, rows) - showsDigit(a, rows) ||
        latestRow(b) - latestRow(a),
    );
    if (best) return best;
  }
  return null;
}

/** What each row says about its digits as a group, for when none of them is certain alone. */
function groupFacts(rows: readonly Row[]): Fact[] {
  return rows.flatMap(({ guess, score }): Fact[] => {
    const digits = [...new Set(guess)].sort().join('');
    const isSome = score.right > 0 && score.right < digits.length;
    return isSome ? [{ kind: 'some-of', digits, count: score.right }] : [];
  });
}

function withoutFact(sentence: Message): FactHint {
  return { fact: null, rows: [], sentence };
}

export function findFact(
  space: NumberSpace,
  rows: readonly Row[],
  believed: readonly Fact[],
): FactHint {
  if (rows.length === 0) return withoutFact(NO_FACT.noGuesses);
  const candidates = Array.from(space.candidatesAfter(rows), (number) => space.unpack(number));
  if (candidates.length === 0) return withoutFact(NO_FACT.impossible);

  const { shape } = space;
  const follows = (fact: Fact): boolean => candidates.every((number) => isTrueOf(fact, number));
  // A note may be wrong, or a lucky guess, and must not then hide a hint.
  const known = believed.filter(follows);
  const isNews = (fact: Fact): boolean => !goesWithoutSaying(fact, known, shape);

  const certain = digitFacts(shape).filter(follows);
  const strong = certain.filter((fact) => handicap(fact) === 0);
  const weak = certain.filter((fact) => !goesWithoutSaying(fact, strong, shape));
  return (
    easiestToSee(space, rows, [...strong, ...weak].filter(isNews)) ??
    easiestToSee(space, rows, groupFacts(rows).filter(follows).filter(isNews)) ??
    withoutFact(candidates.length === 1 ? NO_FACT.allKnown : NO_FACT.nothingNew)
  );
}

// The one thing in a finished game that is most worth pointing out, with its reason in words.
import { message, sentences, type Message } from '../base/message';
import type { Wording } from '../numbers/answers';
import type { Row } from '../numbers/score';
import { factsAbout, factsAt, isTrueOf, placesOf, type Fact } from './fact';
import { Knowledge } from './reasoning/knowledge';
import { solve } from './reasoning/solver';
import type { NumberSpace } from './space';
import { claimsOf } from './telling/claims';
import { after, pagesOf } from './telling/pages';

/** A guess that did not win, beside the coach's. */
interface Try {
  after: number;
  expected: number;
  coachGuess: string;
  coachExpected: number;
}

interface MissedChance {
  /** The index of the guess that it faults. */
  row?: number;
  sentence: Message;
  why?: Message[];
}

/** A guess that leaves this much more than the coach's is worth a word. */
const CLEARLY_WORSE = 1.2;

function numbersLeft(space: NumberSpace, rows: readonly Row[]): string[] {
  return Array.from(space.candidatesAfter(rows), (number) => space.unpack(number));
}

/** These rows leave one number, and the player did not try it next. */
function missedNumber(space: NumberSpace, rows: readonly Row[], wording: Wording): MissedChance {
  const { shape } = space;
  const [answer = ''] = numbersLeft(space, rows);
  const steps = solve({ rows, follows: (fact) => isTrueOf(fact, answer) }, new Knowledge(shape));
  // Without steps that a child could follow, it is no chance that they missed.
  const id = steps ? 'review.missedAnswer' : 'review.hardAnswer';
  return {
    sentence: message(id, { row: rows.length, answer }),
    why: steps?.map((step, at) =>
      pagesOf(step, after(steps.slice(0, at), { shape, rows, wording }))
        .map(({ sentence }) => sentence)
        .reduce((before, next) => sentences(before, next)),
    ),
  };
}

/** A fault is named only if the coach's guess has less of it. */
function faultOf(guess: string, coachGuess: string, left: string[]): Message {
  const places = placesOf(guess);
  const wastes = [
    (number: string) => factsAbout('absent', new Set(number)),
    (number: string) => factsAt('not-in-place', number, places),
    (number: string) => factsAt('in-place', number, places),
  ];
  const isSettled = (fact: Fact): boolean => left.every((number) => isTrueOf(fact, number));
  for (const asked of wastes) {
    const settled = asked(guess).filter(isSettled);
    if (settled.length > asked(coachGuess).filter(isSettled).length)
      return message('review.alreadyShown', { claims: claimsOf(settled) });
  }
  const isNarrow = new Set(guess).size < new Set(coachGuess).size;
  return message(isNarrow ? 'review.repeats' : 'review.alike');
}

export function findMissedChance(
  space: NumberSpace,
  rows: readonly Row[],
  tries: readonly Try[],
  wording: Wording,
): MissedChance {
  const enough = tries.findIndex(({ after }) => after === 1) + 1;
  const wasTaken = rows[enough]?.score.inPlace === space.shape.length;
  if (enough > 0 && enough < space.shape.guessLimit && !wasTaken)
    return missedNumber(space, rows.slice(0, enough), wording);

  const [worst] = tries
    .map((one, row) => ({ ...one, row, ratio: one.expected / one.coachExpected }))
    .filter(({ ratio }) => ratio > CLEARLY_WORSE)
    .sort((a, b) => b.ratio - a.ratio);
  if (!worst) return { sentence: message('review.noneMissed') };
  const { row, coachGuess } = worst;
  const guess = rows[row]?.guess ?? '';
  const sentence = sentences(
    message('review.missedAt', { row: row + 1, guess }),
    faultOf(guess, coachGuess, numbersLeft(space, rows.slice(0, row))),
    message('review.better', { coachGuess }),
  );
  return { row, sentence };
}

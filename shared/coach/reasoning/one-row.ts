// What a single row says, beside what is already known.
import type { Row } from '../../numbers/score';
import { atLeast, atMost, factsAt, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import { readRow, type RowReading } from './row-reading';
import type { PlainStep } from './step';

type Thought = Omit<PlainStep, 'rows'>;

interface View extends RowReading, Row {
  known: Knowledge;
}

/** The digits that are known to be in earn the whole count, so the rest earn nothing. */
function countIsTaken({ score, leastRight, copies, known }: View): Thought[] {
  if (leastRight.count !== score.right) return [];
  const facts = [...copies].flatMap(([digit, count]) => {
    const times = known.least(digit).count;
    return count > times ? atMost(digit, times) : [];
  });
  return [{ argument: 'count-is-taken', uses: leastRight.uses, facts }];
}

/** The count is reached only if every digit that can be right is right. */
function countNeedsAll({ guess, score, mostRight, copies, open, known }: View): Thought[] {
  if (mostRight.count !== score.right) return [];
  const { uses } = mostRight;
  const facts = [...copies].flatMap(([digit, count]) => {
    const times = Math.min(count, known.most(digit).count);
    const isPremise = uses.some((fact) => fact.digit === digit);
    return isPremise ? [] : atLeast(digit, times);
  });
  if (facts.every((fact) => known.has(fact))) return [];
  if (score.inPlace > 0 || open.length === 0) return [{ argument: 'count-needs-all', uses, facts }];
  const moving = factsAt('not-in-place', guess, open);
  return [{ argument: 'all-must-move', uses, facts: [...facts, ...moving] }];
}

/** What the other digits cannot earn must come from the one that the guess repeats. */
function countNeedsCopies({ score, mostRight, copies, known }: View): Thought[] {
  const spare = mostRight.count - score.right;
  if (spare <= 0) return [];
  return [...copies].flatMap(([digit, count]): Thought | [] => {
    const times = Math.min(count, known.most(digit).count) - spare;
    if (times <= 0) return [];
    const uses = mostRight.uses.filter((fact) => fact.digit !== digit);
    return { argument: 'count-needs-copies', uses, facts: [atLeast(digit, times)] };
  });
}

function placesAreTaken({ guess, score: { inPlace }, leastInPlace, open }: View): Thought[] {
  if (inPlace === 0 || leastInPlace.count !== inPlace) return [];
  const facts = factsAt('not-in-place', guess, open);
  return [{ argument: 'places-are-taken', uses: leastInPlace.uses, facts }];
}

function placesNeedAll({ guess, score, mostInPlace, open, known }: View): Thought[] {
  if (mostInPlace.count !== score.inPlace || open.length === 0) return [];
  const left = known.places.filter((place) => !known.barring(guess.charAt(place), place));
  const facts = factsAt('in-place', guess, left);
  return [{ argument: 'places-need-all', uses: mostInPlace.uses, facts }];
}

/** When both counts agree, a digit of the row is either in place or not in the number at all. */
function rightMeansInPlace({ guess, score, copies, known }: View): Thought[] {
  if (score.right !== score.inPlace) return [];
  const thoughts: Thought[] = [];
  const elsewhere: Fact[] = [];
  for (const [digit, count] of copies) {
    const standing = known.places.filter((place) => guess[place] === digit);
    const barrings = standing.map((place) => known.barring(digit, place));
    const least = known.least(digit);
    if (barrings.every((uses) => !!uses)) {
      thoughts.push({ argument: 'cannot-stay', uses: barrings.flat(), facts: [atMost(digit, 0)] });
    } else if (count === 1 && least.count > 0) {
      const facts = factsAt('in-place', guess, standing);
      thoughts.push({ argument: 'stays-put', uses: least.uses, facts });
    } else if (!known.shape.secretRepeats) {
      for (const place of known.places)
        if (guess[place] !== digit) elsewhere.push({ kind: 'not-in-place', digit, place });
    }
  }
  return [...thoughts, { argument: 'nowhere-else', uses: [], facts: elsewhere }];
}

const WAYS = [
  countIsTaken,
  countNeedsAll,
  countNeedsCopies,
  placesAreTaken,
  placesNeedAll,
  rightMeansInPlace,
];

export function oneRowSteps(rows: readonly Row[], known: Knowledge): PlainStep[] {
  const steps: PlainStep[] = [];
  for (const [index, row] of rows.entries()) {
    if (row.score.right === 0) continue;
    const view = Object.assign(readRow(row, known), row, { known });
    for (const way of WAYS) {
      for (const { argument, uses, facts } of way(view))
        steps.push({ argument, rows: [index], uses, facts });
    }
  }
  return steps;
}

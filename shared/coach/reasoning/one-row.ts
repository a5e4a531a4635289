// What a single row says, beside what is already known.
import { message, type Message } from '../../base/message';
import type { Row } from '../../numbers/score';
import { factsAbout, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import { readRow, type RowReading } from './row-reading';
import { digitsOf, type Step } from './step';

type Thought = Omit<Step, 'kind' | 'rows'>;

interface View extends RowReading, Row {
  /** As the board numbers it. */
  row: number;
  known: Knowledge;
}

function spots(kind: 'in-place' | 'not-in-place', guess: string, places: number[]): Fact[] {
  return places.map((place) => ({ kind, digit: guess.charAt(place), place }));
}

function named(digits: string[]): { digits: string[]; count: number } {
  return { digits, count: digits.length };
}

/** The digits that are known to be in earn the whole count, so the rest earn nothing. */
function countIsTaken({ row, score: { right }, leastRight, copies, known }: View): Thought[] {
  if (leastRight.count !== right) return [];
  const { uses } = leastRight;
  const reason = message('why.countIsTaken', {
    row,
    right,
    ...named(
      [...copies].flatMap(([digit, count]) =>
        Array<string>(Math.min(count, known.least(digit).count)).fill(digit),
      ),
    ),
  });
  const knownTimes = (times: number): string[] =>
    [...copies].flatMap(([digit, count]) =>
      count > times && known.least(digit).count === times ? digit : [],
    );
  return [factsAbout('absent', knownTimes(0)), factsAbout('single', knownTimes(1))].map(
    (facts) => ({ uses, facts, reason }),
  );
}

function whyAllCount({ row, guess, score: { right }, copies, known }: View): Message {
  if (right === guess.length) return message('why.allRight', { row });
  const capped = (most: number): string[] =>
    [...copies].flatMap(([digit, count]) =>
      count > most && known.most(digit).count === most ? digit : [],
    );
  const [out, once] = [capped(0), capped(1)];
  if (once.length === 0) return message('why.othersAreOut', { row, right, ...named(out) });
  if (out.length === 0) return message('why.countsOnce', { row, right, once });
  return message('why.outAndOnce', { row, right, once, ...named(out) });
}

/** The count is reached only if every digit that can be right is right. */
function countNeedsAll(view: View): Thought[] {
  const { row, guess, score, mostRight, copies, known } = view;
  if (mostRight.count !== score.right) return [];
  const needed = (times: number): string[] =>
    [...copies].flatMap(([digit, count]) =>
      Math.min(count, known.most(digit).count) >= times ? digit : [],
    );
  const present = factsAbout('present', needed(1));
  const thoughts: Thought[] = [present, factsAbout('repeated', needed(2))].map((facts) => ({
    uses: mostRight.uses,
    facts,
    reason: whyAllCount(view),
  }));
  if (score.right < guess.length || score.inPlace > 0 || present.every((fact) => known.has(fact)))
    return thoughts;
  return thoughts.with(0, {
    uses: [],
    facts: [...present, ...spots('not-in-place', guess, known.places)],
    reason: message('why.allMoved', { row }),
    conclusion: message('so.allMoved', { digits: needed(1) }),
  });
}

function placesAreTaken({ row, guess, score: { inPlace }, leastInPlace, open }: View): Thought[] {
  if (leastInPlace.count !== inPlace) return [];
  const { uses } = leastInPlace;
  const reason =
    inPlace === 0
      ? message('why.noneInPlace', { row })
      : message('why.placesAreTaken', {
          row,
          inPlace,
          ...named(uses.map(({ digit }) => digit)),
        });
  return [{ uses, facts: spots('not-in-place', guess, open), reason }];
}

function placesNeedAll({
  row,
  guess,
  score: { inPlace },
  mostInPlace,
  open,
  known,
}: View): Thought[] {
  if (mostInPlace.count !== inPlace) return [];
  const barred = known.places.filter((place) => known.barring(guess.charAt(place), place));
  const reason = message('why.placesNeedAll', {
    row,
    inPlace,
    ...named(barred.map((place) => guess.charAt(place))),
  });
  return [{ uses: mostInPlace.uses, facts: spots('in-place', guess, open), reason }];
}

/** When both counts agree, a digit of the row is either in place or not in the number at all. */
function rightMeansInPlace({ row, guess, score, copies, open, known }: View): Thought[] {
  if (score.right !== score.inPlace) return [];
  const standsOnce = (digit: string): boolean => copies.get(digit) === 1;
  const staying = spots('in-place', guess, open).filter(
    ({ digit }) => standsOnce(digit) && known.least(digit).count > 0,
  );
  const barrings = (digit: string): (Fact[] | undefined)[] =>
    known.places
      .filter((place) => guess[place] === digit)
      .map((place) => known.barring(digit, place));
  const barred = [...copies.keys()].filter(
    (digit) => known.most(digit).count > 0 && barrings(digit).every(Boolean),
  );
  const tied = [...copies.keys()].filter(
    (digit) => standsOnce(digit) && known.most(digit).count === 1,
  );
  return [
    {
      uses: tied.flatMap((digit) => known.most(digit).uses),
      facts: tied.flatMap((digit) =>
        known.places.flatMap((place): Fact | [] =>
          guess[place] === digit ? [] : { kind: 'not-in-place', digit, place },
        ),
      ),
      reason: message('why.noneMoved', { row }),
      conclusion: message('so.nowhereElse', { digits: tied }),
    },
    {
      uses: staying.flatMap(({ digit }) => known.least(digit).uses),
      facts: staying,
      reason: message('why.staysPut', { row, ...named(digitsOf(staying)) }),
    },
    {
      uses: barred.flatMap(barrings).flatMap((facts) => facts ?? []),
      facts: factsAbout('absent', barred),
      reason: message('why.cannotStay', { row, ...named(barred) }),
    },
  ];
}

const WAYS = [countIsTaken, countNeedsAll, placesAreTaken, placesNeedAll, rightMeansInPlace];

export function oneRowSteps(rows: readonly Row[], known: Knowledge): Step[] {
  return rows.flatMap((row, index) => {
    if (row.score.right === 0) return [];
    const view = Object.assign(readRow(row, known), row, { row: index + 1, known });
    const steps: Step[] = [];
    for (const way of WAYS) {
      for (const { uses, facts, reason, conclusion } of way(view)) {
        if (facts.some((fact) => !known.has(fact)))
          steps.push({ kind: 'one-row', rows: [index], uses, facts, reason, conclusion });
      }
    }
    return steps;
  });
}

// What rows say when they are read together.
import type { Row } from '../../numbers/score';
import { factsAbout, factsAt, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import type { Argument, PlainStep } from './step';

const MOST_ROWS_TOGETHER = 3;

/** All the rows that say the same kind of thing make one step, since each is as plain as the next. */
function allAtOnce(
  argument: Argument,
  rows: readonly Row[],
  known: Knowledge,
  factsOf: (row: Row) => Fact[],
): PlainStep {
  const step: PlainStep = { argument, rows: [], uses: [], facts: [] };
  const isSaid = ({ digit, place }: Fact): boolean =>
    step.facts.some((said) => said.digit === digit && said.place === place);
  for (const [index, row] of rows.entries()) {
    const news = factsOf(row).filter((fact) => !known.has(fact) && !isSaid(fact));
    if (news.length > 0) step.rows.push(index);
    step.facts.push(...news);
  }
  return step;
}

export function nothingRightStep(rows: readonly Row[], known: Knowledge): PlainStep {
  return allAtOnce('nothing-right', rows, known, ({ guess, score }) =>
    score.right === 0 ? factsAbout('absent', new Set(guess)) : [],
  );
}

export function noneInPlaceStep(rows: readonly Row[], known: Knowledge): PlainStep {
  return allAtOnce('none-in-place', rows, known, ({ guess, score }) =>
    score.inPlace === 0 ? factsAt('not-in-place', guess, known.places) : [],
  );
}

/** Groups of rows that have no digit in common, so that their counts add up. */
function separateRows(rows: readonly Row[], group: number[] = [], taken = ''): number[][] {
  if (group.length === MOST_ROWS_TOGETHER) return [];
  return rows.flatMap(({ guess, score }, index) => {
    if (index <= (group.at(-1) ?? -1) || score.right === 0) return [];
    if ([...guess].some((digit) => taken.includes(digit))) return [];
    return [[...group, index], ...separateRows(rows, [...group, index], taken + guess)];
  });
}

export function accountedSteps(rows: readonly Row[], known: Knowledge): PlainStep[] {
  const { length, secretRepeats } = known.shape;
  return separateRows(rows).flatMap((group): PlainStep | [] => {
    const cited = rows.filter((_, index) => group.includes(index));
    const held = cited.reduce((sum, { score }) => sum + score.right, 0);
    const others = known.digits.filter(
      (digit) => !cited.some(({ guess }) => guess.includes(digit)),
    );
    if (held === length)
      return { argument: 'accounted', rows: group, uses: [], facts: factsAbout('absent', others) };
    const left = others.filter((digit) => known.most(digit).count > 0);
    if (secretRepeats || held + left.length !== length) return [];
    const uses = others.flatMap((digit) => known.most(digit).uses);
    return { argument: 'left-over', rows: group, uses, facts: factsAbout('present', left) };
  });
}

/** The one digit that `guess` has and `other` lacks, and the reverse, if that is all their difference. */
function swapBetween(guess: string, other: string): { place: number; gone: string } | undefined {
  const place = [...guess].findIndex((digit) => !other.includes(digit));
  const gone = [...guess]
    .toSpliced(place, 1)
    .reduce((left, digit) => left.replace(digit, ''), other);
  return place >= 0 && gone.length === 1 && !guess.includes(gone) ? { place, gone } : undefined;
}

/** `better` has one more right than `worse`. The digit that came in is first. */
function compare(better: Row, worse: Row): Fact[] | undefined {
  const swap = swapBetween(better.guess, worse.guess);
  if (!swap) return undefined;
  const { place, gone } = swap;
  const digit = better.guess.charAt(place);
  const isLinedUp = [...better.guess].every((one, at) => at === place || one === worse.guess[at]);
  const isPlaced = isLinedUp && better.score.inPlace > worse.score.inPlace;
  return [
    isPlaced ? { kind: 'in-place', digit, place } : { kind: 'present', digit },
    { kind: 'absent', digit: gone },
  ];
}

export function oneApartSteps(rows: readonly Row[]): PlainStep[] {
  const steps: PlainStep[] = [];
  for (const [index, better] of rows.entries()) {
    for (const [other, worse] of rows.entries()) {
      // A row that scored nothing is a simpler reason by itself.
      if (worse.score.right === 0 || better.score.right !== worse.score.right + 1) continue;
      const facts = compare(better, worse);
      const cited = index < other ? [index, other] : [other, index];
      if (facts) steps.push({ argument: 'one-apart', rows: cited, uses: [], facts });
    }
  }
  return steps;
}

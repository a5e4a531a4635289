// What rows say when they are read together.
import { message } from '../../base/message';
import type { Row } from '../../numbers/score';
import { factsAbout, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import { guessNumbers, type Step } from './step';

const MOST_ROWS_TOGETHER = 3;

/** All such rows make one step, since each is as plain as the next. */
export function nothingRightSteps(rows: readonly Row[], known: Knowledge): Step[] {
  const out = new Set<string>();
  const cited: number[] = [];
  for (const [index, { guess, score }] of rows.entries()) {
    const fresh = [...guess].filter((digit) => !out.has(digit) && known.most(digit).count > 0);
    if (score.right > 0 || fresh.length === 0) continue;
    cited.push(index);
    for (const digit of fresh) out.add(digit);
  }
  const reason = message('why.nothingRight', { rows: cited.length, guesses: guessNumbers(cited) });
  return [
    { kind: 'nothing-right', rows: cited, uses: [], facts: factsAbout('absent', out), reason },
  ];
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

export function accountedSteps(rows: readonly Row[], known: Knowledge): Step[] {
  const { length, secretRepeats } = known.shape;
  return separateRows(rows).flatMap((group): Step[] => {
    const cited = rows.filter((_, index) => group.includes(index));
    const held = cited.reduce((sum, { score }) => sum + score.right, 0);
    const others = known.digits.filter(
      (digit) => !cited.some(({ guess }) => guess.includes(digit)),
    );
    // As on a keyboard.
    if (others[0] === '0') others.push(...others.splice(0, 1));
    const step = { kind: 'accounted', rows: group } as const;
    const values = { rows: group.length, guesses: guessNumbers(group), length };
    if (held === length) {
      const reason = message('why.accounted', values);
      return [{ ...step, uses: [], facts: factsAbout('absent', others), reason }];
    }
    const left = others.filter((digit) => known.most(digit).count > 0);
    if (secretRepeats || held + left.length !== length) return [];
    const reason = message('why.leftOver', { ...values, held, count: left.length });
    const uses = others.flatMap((digit) => (left.includes(digit) ? [] : known.most(digit).uses));
    return [
      {
        ...step,
        uses,
        facts: factsAbout('present', left),
        reason,
        conclusion: message('so.present', { digits: left, count: left.length }),
      },
    ];
  });
}

/** The place of the one digit that `guess` has and `other` lacks, if that is all their difference. */
function oddPlace(guess: string, other: string): number | undefined {
  const place = [...guess].findIndex((digit) => !other.includes(digit));
  const rest = [...guess]
    .toSpliced(place, 1)
    .reduce((left, digit) => left.replace(digit, ''), other);
  return place >= 0 && rest.length === 1 && !guess.includes(rest) ? place : undefined;
}

/** `better` has one more right than `worse`. */
function compare(
  better: Row,
  worse: Row,
  values: { guesses: string[]; row: number },
): Omit<Step, 'kind' | 'rows' | 'uses'> | undefined {
  const place = oddPlace(better.guess, worse.guess);
  if (place === undefined) return undefined;
  const digit = better.guess.charAt(place);
  const isBlank = worse.score.right === 0;
  const digits = [...new Set(worse.guess)].filter((one) => isBlank || !better.guess.includes(one));
  const [out, said] = [
    factsAbout('absent', digits),
    { digit, digits, count: digits.length, place: place + 1 },
  ];
  const isLinedUp = [...better.guess].every((one, at) => at === place || one === worse.guess[at]);
  if ((isBlank || isLinedUp) && better.score.inPlace > worse.score.inPlace) {
    return {
      facts: [{ kind: 'in-place', digit, place }, ...out],
      reason: message('why.apartInPlace', values),
      conclusion: message('so.placedAndOut', said),
    };
  }
  const present: Fact = { kind: 'present', digit };
  const reason = message('why.apart', values);
  return isBlank
    ? {
        facts: [present, { kind: 'not-in-place', digit, place }, ...out],
        reason,
        conclusion: message('so.movedAndOut', said),
      }
    : { facts: [present, ...out], reason, conclusion: message('so.inAndOut', said) };
}

export function oneApartSteps(rows: readonly Row[]): Step[] {
  const steps: Step[] = [];
  for (const [index, better] of rows.entries()) {
    for (const [other, worse] of rows.entries()) {
      if (better.score.right !== worse.score.right + 1) continue;
      const cited = index < other ? [index, other] : [other, index];
      const thought = compare(better, worse, { guesses: guessNumbers(cited), row: index + 1 });
      if (thought) steps.push({ kind: 'one-apart', rows: cited, uses: [], ...thought });
    }
  }
  return steps;
}

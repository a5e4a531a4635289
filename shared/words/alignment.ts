import { diffArrays } from 'diff';

/** One place in a word and a try at it, lined up. A letter that one of them lacks is empty. */
export interface Mark {
  kind: 'same' | 'missing' | 'extra' | 'wrong' | 'swapped';
  wanted: string;
  tried: string;
}

type IsSame = (tried: string, wanted: string) => boolean;

/** A letter too many, then a right one, then that letter missing, is two letters swapped. */
function withSwaps(marks: readonly Mark[], isSame: IsSame): Mark[] {
  const result: Mark[] = [];
  for (const mark of marks) {
    result.push(mark);
    const three = result.slice(-3);
    const [[triedA = '', triedB = '', ...triedMore], [wantedA = '', wantedB = '', ...wantedMore]] =
      [three.flatMap(({ tried }) => tried || []), three.flatMap(({ wanted }) => wanted || [])];
    const isSwap =
      three.length === 3 &&
      three[1]?.kind === 'same' &&
      triedMore.length + wantedMore.length === 0 &&
      wantedB !== '' &&
      triedB !== '' &&
      isSame(triedA, wantedB) &&
      isSame(triedB, wantedA);
    if (!isSwap) continue;
    result.splice(
      -3,
      3,
      { kind: 'swapped', wanted: wantedA, tried: triedA },
      { kind: 'swapped', wanted: wantedB, tried: triedB },
    );
  }
  return result;
}

/** A letter too many beside a missing one is a wrong letter in its place. */
function withWrongLetters(marks: readonly Mark[]): Mark[] {
  const result: Mark[] = [];
  let waiting: Mark[] = [];
  for (const mark of marks) {
    const extra = mark.kind === 'missing' ? waiting.shift() : undefined;
    if (extra) Object.assign(extra, { kind: 'wrong', wanted: mark.wanted });
    else result.push(mark);
    if (mark.kind === 'extra') waiting.push(mark);
    else if (mark.kind !== 'missing') waiting = [];
  }
  return result;
}

/** Lines up two rows of letters. Read in order, the marks give back both. */
export function align(tried: string[], wanted: string[], isSame: IsSame = Object.is): Mark[] {
  const [triedLeft, wantedLeft] = [[...tried], [...wanted]];
  const marks = diffArrays(tried, wanted, { comparator: isSame }).flatMap(
    ({ added, removed, count }) =>
      Array.from({ length: count }, (): Mark => ({
        kind: added ? 'missing' : removed ? 'extra' : 'same',
        wanted: removed ? '' : (wantedLeft.shift() ?? ''),
        tried: added ? '' : (triedLeft.shift() ?? ''),
      })),
  );
  return withWrongLetters(withSwaps(marks, isSame));
}

/** How many slips of the pen lie between two words. A swap is one. */
export function slipsIn(marks: readonly Mark[]): number {
  return marks.reduce(
    (sum, { kind }) => sum + (kind === 'same' ? 0 : kind === 'swapped' ? 0.5 : 1),
    0,
  );
}

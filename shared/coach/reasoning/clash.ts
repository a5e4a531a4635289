// The ways in which a case that is being tried can turn out to be impossible.
import type { Row } from '../../numbers/score';
import type { Knowledge } from './knowledge';
import { readRow } from './row-reading';
import type { Clash } from './step';

/** Why the row could not have got its answer. */
function rowClashes(row: Row, index: number, known: Knowledge): Clash[] {
  const { leastRight, mostRight, leastInPlace, mostInPlace } = readRow(row, known);
  const { right, inPlace } = row.score;
  const [rows, clashes]: [number[], Clash[]] = [[index], []];
  if (leastRight.count > right) clashes.push({ problem: 'many-right', rows, ...leastRight });
  if (mostRight.count < right) clashes.push({ problem: 'few-right', rows, ...mostRight });
  if (leastInPlace.count > inPlace)
    clashes.push({ problem: 'many-in-place', rows, ...leastInPlace });
  if (mostInPlace.count < inPlace) clashes.push({ problem: 'few-in-place', rows, ...mostInPlace });
  return clashes;
}

/** Why no number at all could be like that. */
function numberClashes(known: Knowledge): Clash[] {
  const { digits, places, shape } = known;
  const clashes: Clash[] = [];
  const leasts = digits.map((digit) => known.least(digit));
  if (leasts.reduce((sum, { count }) => sum + count, 0) > shape.length)
    clashes.push({ problem: 'many-digits', rows: [], uses: leasts.flatMap(({ uses }) => uses) });
  const mosts = digits.map((digit) => known.most(digit));
  if (mosts.reduce((sum, { count }) => sum + count, 0) < shape.length)
    clashes.push({ problem: 'few-digits', rows: [], uses: mosts.flatMap(({ uses }) => uses) });
  for (const digit of digits) {
    const least = known.least(digit);
    if (least.count === 0) continue;
    const barrings = places.map((place) => known.barring(digit, place)).filter((uses) => !!uses);
    if (shape.length - barrings.length >= least.count) continue;
    const uses = [...least.uses, ...barrings.flat()];
    clashes.push({ problem: 'few-places', digit, rows: [], uses });
  }
  for (const place of places) {
    if (!digits.every((digit) => known.barring(digit, place))) continue;
    const uses = digits.flatMap((digit) => known.barring(digit, place) ?? []);
    clashes.push({ problem: 'no-digit', place, rows: [], uses });
  }
  return clashes;
}

export function findClashes(rows: readonly Row[], known: Knowledge): Clash[] {
  return [...rows.flatMap((row, index) => rowClashes(row, index, known)), ...numberClashes(known)];
}

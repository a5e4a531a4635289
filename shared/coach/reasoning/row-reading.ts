import type { Row } from '../../numbers/score';
import type { Fact } from '../fact';
import type { Bound, Knowledge } from './knowledge';

/** The least and the most that a row could score, going by what is known. */
export interface RowReading {
  /** Each different digit of the guess, and how often it stands there. */
  copies: Map<string, number>;
  leastRight: Bound;
  mostRight: Bound;
  leastInPlace: Bound;
  mostInPlace: Bound;
  /** The places where the guess may or may not be right. */
  open: number[];
}

export function readRow({ guess }: Row, known: Knowledge): RowReading {
  const copies = new Map<string, number>();
  for (const digit of guess) copies.set(digit, (copies.get(digit) ?? 0) + 1);
  const none = (): Bound => ({ count: 0, uses: [] });
  const [leastRight, mostRight, leastInPlace, mostInPlace] = [none(), none(), none(), none()];
  const add = (bound: Bound, count: number, uses: Fact[]): void => {
    bound.count += count;
    bound.uses.push(...uses);
  };
  for (const [digit, count] of copies) {
    const [least, most] = [known.least(digit), known.most(digit)];
    add(leastRight, Math.min(count, least.count), least.uses.slice(0, count));
    add(mostRight, Math.min(count, most.count), most.count < count ? most.uses : []);
  }
  const open: number[] = [];
  for (const place of known.places) {
    const [placed, barring] = [known.placedAt(place), known.barring(guess.charAt(place), place)];
    add(mostInPlace, barring ? 0 : 1, barring ?? []);
    if (placed && !barring) add(leastInPlace, 1, [placed]);
    else if (!barring) open.push(place);
  }
  return { copies, leastRight, mostRight, leastInPlace, mostInPlace, open };
}

import type { Shape } from '../numbers/rules';
import type { Note } from '../numbers/schemas';

/** Something true of the secret. Digits are one-character strings, and places count from 0. */
export type Fact =
  | { kind: 'in-place' | 'not-in-place'; digit: string; place: number; times?: undefined }
  | { kind: 'present' | 'absent'; digit: string; place?: undefined; times?: undefined }
  /** `at-most` is said only of a digit known to be in that many times, so it reads "only twice". */
  | { kind: 'at-least' | 'at-most'; digit: string; place?: undefined; times: number };

export function atLeast(digit: string, times: number): Fact {
  return times === 1 ? { kind: 'present', digit } : { kind: 'at-least', digit, times };
}

export function atMost(digit: string, times: number): Fact {
  return times === 0 ? { kind: 'absent', digit } : { kind: 'at-most', digit, times };
}

export function oppositeOf(fact: Fact): Fact {
  switch (fact.kind) {
    case 'in-place':
      return { ...fact, kind: 'not-in-place' };
    case 'not-in-place':
      return { ...fact, kind: 'in-place' };
    case 'present':
    case 'at-least':
      return atMost(fact.digit, (fact.times ?? 1) - 1);
    case 'absent':
    case 'at-most':
      return atLeast(fact.digit, (fact.times ?? 0) + 1);
  }
}

export function placesOf({ length }: Pick<Shape, 'length'>): number[] {
  return [...Array(length).keys()];
}

export function timesIn(number: string, digit: string): number {
  let times = 0;
  for (const one of number) if (one === digit) times++;
  return times;
}

export function factsAbout(kind: 'present' | 'absent', digits: Iterable<string>): Fact[] {
  return Array.from(digits, (digit) => ({ kind, digit }));
}

/** The same thing said of each of these tiles of a guess. */
export function factsAt(
  kind: 'in-place' | 'not-in-place',
  guess: string,
  places: readonly number[],
): Fact[] {
  return places.map((place) => ({ kind, digit: guess.charAt(place), place }));
}

export function digitsOf(facts: readonly Fact[]): string[] {
  return [...new Set(facts.map(({ digit }) => digit))];
}

export function isTrueOf(fact: Fact, number: string): boolean {
  switch (fact.kind) {
    case 'in-place':
      return number[fact.place] === fact.digit;
    case 'not-in-place':
      return number[fact.place] !== fact.digit;
    case 'absent':
      return !number.includes(fact.digit);
    case 'present':
      return number.includes(fact.digit);
    case 'at-least':
      return timesIn(number, fact.digit) >= fact.times;
    case 'at-most':
      return timesIn(number, fact.digit) <= fact.times;
  }
}

export function factOf({ digit, place, says }: Note): Fact {
  if (place === null) return { kind: says === 'out' ? 'absent' : 'present', digit };
  return { kind: says === 'out' ? 'not-in-place' : 'in-place', digit, place };
}

/** The notes cannot say how often a digit occurs. */
export function notesOf({ kind, digit, place }: Fact): Note[] {
  if (kind === 'at-most') return [];
  const says = kind === 'absent' || kind === 'not-in-place' ? 'out' : 'certain';
  const note = { digit, place: place ?? null, says } as const;
  return kind === 'in-place' ? [note, { ...note, place: null }] : [note];
}

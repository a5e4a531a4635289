import type { Shape } from '../numbers/rules';
import type { Note } from '../numbers/schemas';

/** Something true of the secret. Digits are one-character strings, and places count from 0. */
export type Fact =
  | { kind: 'in-place' | 'not-in-place'; digit: string; place: number }
  /** `repeated` is twice or more, and `single` is once at most. */
  | { kind: 'present' | 'absent' | 'repeated' | 'single'; digit: string; place?: undefined };

const OPPOSITES = {
  'in-place': 'not-in-place',
  'not-in-place': 'in-place',
  present: 'absent',
  absent: 'present',
  repeated: 'single',
  single: 'repeated',
} as const;

export function oppositeOf(fact: Fact): Fact {
  return fact.place === undefined
    ? { ...fact, kind: OPPOSITES[fact.kind] }
    : { ...fact, kind: OPPOSITES[fact.kind] };
}

export function placesOf({ length }: Pick<Shape, 'length'>): number[] {
  return [...Array(length).keys()];
}

export function factsAbout(
  kind: 'present' | 'absent' | 'repeated' | 'single',
  digits: Iterable<string>,
): Fact[] {
  return Array.from(digits, (digit) => ({ kind, digit }));
}

/** Every fact worth telling, true or not, with the most useful kinds first. */
export function digitFacts(shape: Shape): Fact[] {
  const { digits } = shape;
  const spots = placesOf(shape).flatMap((place) => [...digits].map((digit) => ({ digit, place })));
  return [
    ...spots.map((spot): Fact => ({ kind: 'in-place', ...spot })),
    ...factsAbout('absent', digits),
    ...factsAbout('present', digits),
    ...factsAbout('repeated', digits),
    ...spots.map((spot): Fact => ({ kind: 'not-in-place', ...spot })),
  ];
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
    case 'repeated':
      return number.indexOf(fact.digit) !== number.lastIndexOf(fact.digit);
    case 'single':
      return number.indexOf(fact.digit) === number.lastIndexOf(fact.digit);
  }
}

export function factOf({ digit, place, says }: Note): Fact {
  if (place === null) return { kind: says === 'out' ? 'absent' : 'present', digit };
  return { kind: says === 'out' ? 'not-in-place' : 'in-place', digit, place };
}

/** The notes cannot say how often a digit occurs. */
export function notesOf({ kind, digit, place }: Fact): Note[] {
  if (kind === 'single') return [];
  const says = kind === 'absent' || kind === 'not-in-place' ? 'out' : 'certain';
  const note = { digit, place: place ?? null, says } as const;
  return kind === 'in-place' ? [note, { ...note, place: null }] : [note];
}

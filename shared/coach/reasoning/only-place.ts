// What follows from the known facts alone, because only one way is left.
import { atMost, factsAbout, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import type { PlainStep } from './step';

function placesLeftFor(digit: string, known: Knowledge): PlainStep[] {
  if (known.most(digit).count === 0) return [];
  const barrings = known.places.map((place) => known.barring(digit, place));
  const open = known.places.filter((place) => !barrings[place]);
  const least = known.least(digit);
  if (open.length !== least.count) return [];
  const uses = [...least.uses, ...barrings.flatMap((facts) => facts ?? [])];
  if (open.length === 0)
    return [{ argument: 'no-place', rows: [], uses, facts: [atMost(digit, 0)] }];
  const facts = open.map((place): Fact => ({ kind: 'in-place', digit, place }));
  return [{ argument: 'only-place', rows: [], uses, facts }];
}

function digitLeftFor(place: number, known: Knowledge): PlainStep[] {
  if (known.placedAt(place)) return [];
  const [digit, ...others] = known.digits.filter((one) => !known.barring(one, place));
  if (digit === undefined || others.length > 0) return [];
  const uses = known.digits.flatMap((one) => known.barring(one, place) ?? []);
  return [{ argument: 'only-digit', rows: [], uses, facts: [{ kind: 'in-place', digit, place }] }];
}

function digitsLeft(known: Knowledge): PlainStep[] {
  const { length, secretRepeats } = known.shape;
  const leasts = known.digits.map((digit) => known.least(digit));
  if (leasts.reduce((sum, { count }) => sum + count, 0) === length) {
    const facts = known.digits.map((digit) => atMost(digit, known.least(digit).count));
    return [{ argument: 'all-found', rows: [], uses: leasts.flatMap(({ uses }) => uses), facts }];
  }
  const left = known.digits.filter((digit) => known.most(digit).count > 0);
  if (secretRepeats || left.length !== length) return [];
  const uses = known.digits.flatMap((digit) => known.most(digit).uses);
  return [{ argument: 'only-digits', rows: [], uses, facts: factsAbout('present', left) }];
}

export function onlyPlaceSteps(known: Knowledge): PlainStep[] {
  return [
    ...known.digits.flatMap((digit) => placesLeftFor(digit, known)),
    ...known.places.flatMap((place) => digitLeftFor(place, known)),
    ...digitsLeft(known),
  ];
}

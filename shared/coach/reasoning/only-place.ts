// What follows from the known facts alone, because only one way is left.
import { message } from '../../base/message';
import { factsAbout, type Fact } from '../fact';
import type { Knowledge } from './knowledge';
import { digitsOf, type Step } from './step';

type Thought = Omit<Step, 'kind' | 'rows'>;

function placesLeftFor(digit: string, known: Knowledge): Thought[] {
  const barrings = known.places.map((place) => known.barring(digit, place));
  const open = known.places.filter((place) => !barrings[place]);
  const [least, uses] = [known.least(digit), barrings.flatMap((facts) => facts ?? [])];
  if (open.length !== least.count) return [];
  if (open.length === 0)
    return [
      { uses, facts: [{ kind: 'absent', digit }], reason: message('why.noPlace', { digit }) },
    ];
  const reason = message('why.onlyPlace', { digit, count: open.length });
  return open.map((place) => ({
    uses: [...least.uses, ...uses],
    facts: [{ kind: 'in-place', digit, place }],
    reason,
  }));
}

function digitLeftFor(place: number, known: Knowledge): Thought[] {
  const [digit, ...others] = known.digits.filter((one) => !known.barring(one, place));
  if (digit === undefined || others.length > 0) return [];
  const reason = message('why.onlyDigit', { place: place + 1 });
  return [
    {
      uses: known.digits.flatMap((one) => known.barring(one, place) ?? []),
      facts: [{ kind: 'in-place', digit, place }],
      reason,
    },
  ];
}

function digitsLeft(known: Knowledge): Thought[] {
  const { length, secretRepeats } = known.shape;
  const leasts = known.digits.map((digit) => known.least(digit));
  if (leasts.reduce((sum, { count }) => sum + count, 0) === length) {
    const uses: Fact[] = leasts.flatMap((least) => least.uses);
    const found = digitsOf(uses);
    const facts = factsAbout(
      'absent',
      known.digits.filter((digit) => !found.includes(digit)),
    );
    return [{ uses, facts, reason: message('why.allFound', { digits: found }) }];
  }
  const left = known.digits.filter((digit) => known.most(digit).count > 0);
  if (secretRepeats || left.length > length) return [];
  const uses = known.digits.flatMap((digit) => known.most(digit).uses);
  return [
    { uses, facts: factsAbout('present', left), reason: message('why.onlyDigits', { length }) },
  ];
}

export function onlyPlaceSteps(known: Knowledge): Step[] {
  return [
    ...known.digits.flatMap((digit) => placesLeftFor(digit, known)),
    ...known.places.flatMap((place) => digitLeftFor(place, known)),
    ...digitsLeft(known),
  ].map((thought) => ({ kind: 'only-place', rows: [], ...thought }));
}

import type { Shape } from '../numbers/rules';

/** Something true of the secret. Digits are one-character strings, and places count from 0. */
export type Fact =
  | { kind: 'in-place'; digit: string; place: number }
  | { kind: 'absent'; digit: string }
  | { kind: 'present'; digit: string }
  | { kind: 'repeated'; digit: string }
  | { kind: 'not-in-place'; digit: string; place: number }
  /** Exactly `count` of these different digits are in the secret. */
  | { kind: 'some-of'; digits: string; count: number };

/** Every fact about a single digit, true or not, with the most useful kinds first. */
export function digitFacts(shape: Shape): Fact[] {
  const digits = [...shape.digits];
  const spots = Array.from({ length: shape.length }, (_, place) =>
    digits.map((digit) => ({ digit, place })),
  ).flat();
  return [
    ...spots.map((spot): Fact => ({ kind: 'in-place', ...spot })),
    ...digits.map((digit): Fact => ({ kind: 'absent', digit })),
    ...digits.map((digit): Fact => ({ kind: 'present', digit })),
    ...digits.map((digit): Fact => ({ kind: 'repeated', digit })),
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
    case 'some-of':
      return [...fact.digits].filter((digit) => number.includes(digit)).length === fact.count;
  }
}

/** Whether someone who knows the `known` facts would learn nothing from hearing this one. */
export function goesWithoutSaying(fact: Fact, known: readonly Fact[], shape: Shape): boolean {
  const placed = known.filter((each) => each.kind === 'in-place');
  if (new Set(placed.map(({ place }) => place)).size === shape.length) return true;
  if (fact.kind === 'some-of') {
    const isSettled = (digit: string): boolean =>
      goesWithoutSaying({ kind: 'absent', digit }, known, shape) ||
      goesWithoutSaying({ kind: 'present', digit }, known, shape);
    const isRepeat = known.some((each) => each.kind === 'some-of' && each.digits === fact.digits);
    return isRepeat || [...fact.digits].every(isSettled);
  }

  const sameDigit = known.filter((each) => 'digit' in each && each.digit === fact.digit);
  const knows = (kind: Fact['kind']): boolean => sameDigit.some((each) => each.kind === kind);
  const knowsOf = (kind: Fact['kind'], place: number): boolean =>
    sameDigit.some((each) => each.kind === kind && 'place' in each && each.place === place);
  switch (fact.kind) {
    case 'in-place':
      return knowsOf('in-place', fact.place);
    case 'absent':
      return knows('absent');
    case 'present':
      return knows('present') || knows('in-place') || knows('repeated');
    case 'repeated':
      return knows('repeated') || placed.filter(({ digit }) => digit === fact.digit).length > 1;
    case 'not-in-place':
      return (
        knowsOf('not-in-place', fact.place) ||
        knows('absent') ||
        placed.some(({ place }) => place === fact.place) ||
        (knows('in-place') && !shape.secretRepeats)
      );
  }
}

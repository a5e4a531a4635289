// Facts as clauses, such as "3 and 4 are out, and 7 goes 2nd". Each names its digits, and its place or count.
import { message, type Message } from '../../base/message';
import { digitsOf, type Fact } from '../fact';

const ORDER: Fact['kind'][] = [
  'present',
  'at-least',
  'absent',
  'in-place',
  'at-most',
  'not-in-place',
];

export function placeMessage(place: number): Message {
  return message('claim.place', { place: place + 1 });
}

/** Enough for one sentence. */
const MOST_BARRINGS = 7;

function claim(
  kind: Fact['kind'],
  digits: string[],
  details: number[],
  earlier: readonly Fact[],
): Message {
  const named = { digits, count: digits.length };
  switch (kind) {
    case 'present':
    case 'absent':
      return message(`claim.${kind}`, named);
    case 'at-least':
      return message('claim.at-least', { ...named, times: Math.max(...details) });
    case 'at-most':
      return message('claim.at-most', { ...named, times: Math.min(...details) });
    case 'in-place': {
      const digit = digits.join('');
      const isAnother = earlier.some(
        (fact) => fact.kind === 'in-place' && fact.digit === digit && !details.includes(fact.place),
      );
      return message(isAnother ? 'claim.also-in-place' : 'claim.in-place', {
        digit,
        places: details.map(placeMessage),
      });
    }
    case 'not-in-place': {
      const places = details
        .map(placeMessage)
        .reduce((before, next) => message('claim.or', { before, next }));
      return message('claim.not-in-place', { ...named, places });
    }
  }
}

/** Digits of which the very same is said share a clause. Clauses about places go from the left. */
function claimsOfKind(
  kind: Fact['kind'],
  facts: readonly Fact[],
  earlier: readonly Fact[] = [],
): Message[] {
  const groups = new Map<string, { digits: string[]; details: number[] }>();
  for (const digit of digitsOf(facts).sort()) {
    const own = facts.filter((fact) => fact.digit === digit);
    const details = [...new Set(own.map(({ place, times }) => place ?? times ?? 0))].sort();
    // A try can put two digits in one place, and each then needs its own clause.
    const key = kind === 'in-place' ? digit : details.join();
    groups.set(key, { digits: [...(groups.get(key)?.digits ?? []), digit], details });
  }
  return [...groups.values()]
    .sort((a, b) => Math.min(...a.details) - Math.min(...b.details))
    .map(({ digits, details }) => claim(kind, digits, details, earlier));
}

/** Digit by digit, or place by place if that takes fewer clauses. */
function barringClaims(facts: readonly Fact[]): Message[] {
  const byDigit = claimsOfKind('not-in-place', facts);
  const byPlace = [...new Set(facts.map(({ place }) => place))].sort().flatMap((at) =>
    claimsOfKind(
      'not-in-place',
      facts.filter(({ place }) => place === at),
    ),
  );
  return byPlace.length < byDigit.length ? byPlace : byDigit;
}

/** There must be at least one fact. A digit that `earlier` puts in another place "also" goes here. */
export function claimsOf(facts: readonly Fact[], earlier: readonly Fact[] = []): Message {
  const claims = ORDER.flatMap((kind) => {
    const own = facts.filter((fact) => fact.kind === kind);
    return kind === 'not-in-place' ? barringClaims(own) : claimsOfKind(kind, own, earlier);
  });
  return claims.reduce((before, next, at) => {
    // After a bare comma, a list of digits would run on from the clause before.
    const needsAnd = at === claims.length - 1 || Number(next.values?.count) > 1;
    return message(needsAnd ? 'claim.and' : 'claim.comma', { before, next });
  });
}

/** The facts of each sentence. A long list of barred places is halved, by digit or else by place. */
export function inSentences(facts: readonly Fact[]): (readonly Fact[])[] {
  const barrings = facts.filter(({ kind }) => kind === 'not-in-place');
  if (barrings.length <= MOST_BARRINGS) return [facts];
  const isByPlace = barringClaims(barrings).length < claimsOfKind('not-in-place', barrings).length;
  const keyOf = ({ digit, place }: Fact): string => (isByPlace ? String(place) : digit);
  const keys = [...new Set(barrings.map(keyOf))].sort();
  const later = barrings.filter((fact) => keys.indexOf(keyOf(fact)) >= keys.length / 2);
  if (later.length === 0) return [facts];
  return [facts.filter((fact) => !later.includes(fact)), later].flatMap(inSentences);
}

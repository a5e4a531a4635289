// What each argument has to say between reading its rows and drawing its conclusion.
import { message, sentences, type Message } from '../../base/message';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import { atLeast, digitsOf, factsAt, timesIn, type Fact } from '../fact';
import { Knowledge } from '../reasoning/knowledge';
import type { Clash, Grounds, PlainStep } from '../reasoning/step';
import { placeMessage } from './claims';
import type { Aspect } from './readings';

export interface Reason {
  /** What is read from the rows. */
  aspect?: Aspect;
  /** Said straight after that. */
  remarks?: Message[];
  /** The known facts that it rests on, no stronger than it needs them. */
  premises: Fact[];
  /** What the premises come to, where they do not say it outright. */
  meant?: Fact[];
  /** What leads from there to the conclusion. */
  link?: Message;
}

/** An argument's grounds, seen from the first row that it cites. */
class View {
  readonly cited: Row[];
  readonly guess: string;
  readonly known: Knowledge;

  constructor(grounds: Grounds, rows: readonly Row[], shape: Shape) {
    this.cited = grounds.rows.flatMap((index) => rows[index] ?? []);
    this.guess = this.cited[0]?.guess ?? '';
    this.known = new Knowledge(shape, [...new Set(grounds.uses)]);
  }

  /** That these digits are in, no more often than the guess has them. Two places make a digit twice. */
  found(digits: Iterable<string> = this.guess): Required<Pick<Reason, 'premises' | 'meant'>> {
    const [premises, meant]: [Fact[], Fact[]] = [[], []];
    for (const digit of new Set(digits)) {
      const { count, uses } = this.known.least(digit);
      const times = Math.min(count, timesIn(this.guess, digit) || Infinity);
      const isByPlaces = times > 1 && uses.length > 1;
      if (isByPlaces) premises.push(...uses);
      if (times > 0) (isByPlaces ? meant : premises).push(atLeast(digit, times));
    }
    return { premises, meant };
  }

  /** That the digit is in, and what keeps it from each place. */
  roomFor(digit: string): Fact[] {
    const barrings = this.known.places.flatMap((place) => this.known.barring(digit, place) ?? []);
    return [...this.found(digit).premises, ...barrings];
  }

  /** The tiles whose place is taken, or whose digit is used up elsewhere. */
  barred(digits: string = this.guess): Fact[] {
    const places = this.known.places.filter((place) => {
      const digit = this.guess.charAt(place);
      return digits.includes(digit) && this.known.barring(digit, place)?.[0]?.kind === 'in-place';
    });
    return factsAt('not-in-place', this.guess, places);
  }

  /** For a guess that repeats a digit where the secret cannot. */
  countedOnce(): Message[] {
    const digits = [...new Set(this.guess)].filter(
      (digit) => timesIn(this.guess, digit) > 1 && this.known.most(digit).count > 0,
    );
    const isCapped = !this.known.shape.secretRepeats && digits.length > 0;
    return isCapped ? [message('hint.countsOnce', { digits })] : [];
  }

  /** The most that the digits other than this one can earn. */
  mostWithout(digit: string): number {
    return [...new Set(this.guess.replaceAll(digit, ''))].reduce(
      (sum, other) => sum + Math.min(timesIn(this.guess, other), this.known.most(other).count),
      0,
    );
  }
}

function addedUp({ cited, known: { shape } }: View): Message[] {
  const [held, { length }] = [cited.reduce((sum, { score }) => sum + score.right, 0), shape];
  return [
    ...(cited.length > 1 ? [message('hint.addUp')] : []),
    held === length
      ? message('hint.allDigits', { length })
      : message('hint.someDigits', { held, length }),
  ];
}

/** Nothing else is right, not even the spare copies of a digit that is. */
function noMoreRight({ facts }: PlainStep, { guess }: View): Message {
  return facts
    .filter(({ kind }) => kind === 'at-most')
    .map(({ digit }) => message('hint.copyWouldCount', { digit, times: timesIn(guess, digit) }))
    .reduce((before, next) => sentences(before, next), message('hint.noMoreRight'));
}

function swapped({ rows, facts }: PlainStep, { guess, cited }: View): Message[] {
  const [digit = '', gone = ''] = digitsOf(facts);
  const row = (rows[guess.includes(digit) ? 0 : 1] ?? 0) + 1;
  const isPlaced = facts[0]?.kind === 'in-place';
  const haveOthersMoved = [...guess].filter((one, at) => one !== cited[1]?.guess[at]).length > 1;
  const gained = haveOthersMoved ? 'hint.gainedAnyOrder' : 'hint.gained';
  return [
    message('hint.swapped', { row, digit, gone }),
    message(isPlaced ? 'hint.gainedPlace' : gained),
  ];
}

export function reasonFor(step: PlainStep, rows: readonly Row[], shape: Shape): Reason {
  const view = new View(step, rows, shape);
  const { uses: premises, facts } = step;
  const digits = digitsOf(facts).sort();
  const [digit = ''] = digits;
  const inPlaceOrOut = message('hint.inPlaceOrOut', { digits, count: digits.length });
  switch (step.argument) {
    case 'nothing-right':
      return { aspect: 'right', premises };
    case 'none-in-place':
      return { aspect: 'in-place', premises };
    case 'count-is-taken':
      return { aspect: 'right', ...view.found(), link: noMoreRight(step, view) };
    case 'count-needs-all':
      return { aspect: 'right', remarks: view.countedOnce(), premises };
    case 'all-must-move':
      return { aspect: 'all-moved', remarks: view.countedOnce(), premises };
    case 'count-needs-copies': {
      const count = view.mostWithout(digit);
      const right = view.cited[0]?.score.right ?? 0;
      const link =
        count > 0
          ? message('hint.othersGive', { digit, count, right, rest: right - count })
          : message('hint.noOthers', { digit });
      return { aspect: 'right', premises, link };
    }
    case 'places-are-taken':
      return { aspect: 'in-place', premises, link: message('hint.noMoreInPlace') };
    case 'places-need-all':
      return { aspect: 'in-place', premises, meant: view.barred() };
    case 'stays-put':
      return { aspect: 'none-moved', ...view.found(digit) };
    case 'cannot-stay':
      return { aspect: 'none-moved', remarks: [inPlaceOrOut], premises, meant: view.barred(digit) };
    case 'nowhere-else':
      return { aspect: 'none-moved', remarks: [inPlaceOrOut], premises };
    case 'only-place': {
      const link = message('hint.placesLeft', { digit, count: facts.length });
      return { premises: view.roomFor(digit), link };
    }
    case 'no-place':
      return { premises, link: message('hint.noPlaceLeft', { digit }) };
    case 'only-digit':
      return {
        premises,
        link: message('hint.digitLeft', { place: placeMessage(facts[0]?.place ?? 0) }),
      };
    case 'only-digits':
      return { premises, link: message('hint.digitsLeft', { length: shape.length }) };
    case 'all-found':
      return {
        ...view.found(shape.digits),
        link: message('hint.allDigits', { length: shape.length }),
      };
    case 'one-apart':
      return { aspect: 'right', remarks: swapped(step, view), premises };
    case 'accounted':
      return { aspect: 'right', remarks: addedUp(view), premises };
    case 'left-over': {
      const others = [...shape.digits].filter(
        (one) => !view.cited.some(({ guess }) => guess.includes(one)),
      );
      const rest =
        others.length === 1
          ? message('hint.restFromOne', { digit: others.join('') })
          : message('hint.restFrom', { digits: others });
      return { aspect: 'right', remarks: [...addedUp(view), rest], premises };
    }
  }
}

export function reasonForClash(clash: Clash, rows: readonly Row[], shape: Shape): Reason {
  const view = new View(clash, rows, shape);
  const [premises, { length }] = [clash.uses, shape];
  switch (clash.problem) {
    case 'many-right':
      return {
        aspect: 'right',
        ...view.found(),
        link: message('clash.manyRight', { count: clash.count }),
      };
    case 'few-right':
      return {
        aspect: 'right',
        remarks: view.countedOnce(),
        premises,
        link: message('clash.fewRight', { count: clash.count }),
      };
    case 'many-in-place':
      return {
        aspect: 'in-place',
        premises,
        link: message('clash.manyInPlace', { count: clash.count }),
      };
    case 'few-in-place':
      return {
        aspect: 'in-place',
        premises,
        meant: view.barred(),
        link: message('clash.fewInPlace', { count: clash.count }),
      };
    case 'few-places':
      return {
        premises: view.roomFor(clash.digit),
        link: message('clash.fewPlaces', { digit: clash.digit }),
      };
    case 'no-digit':
      return { premises, link: message('clash.noDigit', { place: placeMessage(clash.place) }) };
    case 'many-digits':
      return { ...view.found(shape.digits), link: message('clash.manyDigits', { length }) };
    case 'few-digits':
      return { premises, link: message('clash.fewDigits', { length }) };
    case 'opposites':
      return { premises, link: message('clash.opposites') };
  }
}

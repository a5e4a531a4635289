import type { Shape } from '../numbers/rules';
import type { Row, Score } from '../numbers/score';

/**
 * A number in one integer. The low 20 bits hold its digits, so that 0507 is 0x0507. The ten above
 * name its bag: the same digits without their order, which is all that "right" depends on.
 */
export type Packed = number;

/** A score as a small integer, fit to index an array. */
export type Answer = number;

const DIGIT_BITS = 20;
const BAG_BITS = 10;

export function answerOf({ right, inPlace }: Score): Answer {
  return (right * (right + 1)) / 2 + inPlace;
}

function withoutBag(number: Packed): number {
  return number & ((1 << DIGIT_BITS) - 1);
}

/** Flags each four-bit digit that differs, then adds up the flags with one multiplication. */
function countDifferentPlaces(one: Packed, other: Packed): number {
  const difference = one ^ other;
  const flags = (((difference & 0x77777) + 0x77777) | difference) & 0x88888;
  return (Math.imul(flags, 0x11111) >>> 19) & 7;
}

/** Both bags hold their digits in order, so one pass over the pair finds every match. */
function countCommonDigits(one: string, other: string): number {
  let common = 0;
  for (let left = 0, right = 0; left < one.length && right < other.length;) {
    const order = one.charCodeAt(left) - other.charCodeAt(right);
    if (order <= 0) left++;
    if (order >= 0) right++;
    if (order === 0) common++;
  }
  return common;
}

/** Every number of one setting, packed, and the loops that score them in bulk. */
export class NumberSpace {
  readonly shape: Shape;
  /** Every legal guess, in ascending order. */
  readonly guesses: Int32Array;
  readonly secrets: Int32Array;
  /** The answer to the right guess, which is also the highest. */
  readonly win: Answer;
  private readonly bags: string[] = [];
  /** For each pair of bags, the answer before the places that differ are taken off. */
  private readonly bagAnswers: Uint8Array;

  constructor(shape: Shape) {
    this.shape = shape;
    const { length, guessRepeats, secretRepeats } = this.shape;
    this.win = answerOf({ right: length, inPlace: length });
    this.guesses = this.listNumbers(guessRepeats);
    this.secrets = secretRepeats === guessRepeats ? this.guesses : this.listNumbers(secretRepeats);
    this.bagAnswers = new Uint8Array(this.bags.length << BAG_BITS);
    this.bags.forEach((bag, row) => {
      this.bags.forEach((other, column) => {
        const right = countCommonDigits(bag, other);
        this.bagAnswers[(row << BAG_BITS) | column] = answerOf({ right, inPlace: length });
      });
    });
  }

  pack(text: string): Packed {
    const bag = this.bags.indexOf([...text].sort().join(''));
    if (bag < 0) throw new RangeError(`${text} is not a number in this game.`);
    return (bag << DIGIT_BITS) | parseInt(text, 16);
  }

  unpack(number: Packed): string {
    return withoutBag(number).toString(16).padStart(this.shape.length, '0');
  }

  digitAt(number: Packed, place: number): number {
    return (number >> (4 * (this.shape.length - 1 - place))) & 15;
  }

  answer(secret: Packed, guess: Packed): Answer {
    const pair = ((guess >> DIGIT_BITS) << BAG_BITS) | (secret >> DIGIT_BITS);
    return (this.bagAnswers[pair] ?? 0) - countDifferentPlaces(secret, guess);
  }

  /** How many candidates would give each answer. Pass `sizes` to spare a hot loop the garbage. */
  groupSizes(
    candidates: Int32Array,
    guess: Packed,
    sizes: Int32Array = new Int32Array(this.win + 1),
  ): Int32Array {
    for (let answer = 0; answer < sizes.length; answer++) sizes[answer] = 0;
    for (let index = 0; index < candidates.length; index++) {
      const answer = this.answer(candidates[index] ?? 0, guess);
      sizes[answer] = (sizes[answer] ?? 0) + 1;
    }
    return sizes;
  }

  /** The candidates that would give this answer to this guess. */
  narrow(candidates: Int32Array, guess: Packed, answer: Answer): Int32Array {
    const kept: Packed[] = [];
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index] ?? 0;
      if (this.answer(candidate, guess) === answer) kept.push(candidate);
    }
    return new Int32Array(kept);
  }

  /** The secrets that agree with every row. */
  candidatesAfter(rows: readonly Row[]): Int32Array {
    return rows.reduce(
      (candidates, row) => this.narrow(candidates, this.pack(row.guess), answerOf(row.score)),
      this.secrets,
    );
  }

  private listNumbers(mayRepeat: boolean): Int32Array {
    const digits = [...this.shape.digits].map(Number);
    const numbers: Packed[] = [];
    const bagsByTally = new Map<number, number>();
    // A tally counts each digit in three bits, which identifies a bag without sorting.
    const extend = (start: number, tally: number, placesLeft: number): void => {
      if (placesLeft === 0) {
        const bag = bagsByTally.get(tally) ?? this.addBag(start);
        bagsByTally.set(tally, bag);
        numbers.push((bag << DIGIT_BITS) | start);
        return;
      }
      for (const digit of digits) {
        const once = 1 << (3 * digit);
        if (mayRepeat || !(tally & once))
          extend((start << 4) | digit, tally + once, placesLeft - 1);
      }
    };
    extend(0, 0, this.shape.length);
    return new Int32Array(numbers);
  }

  private addBag(number: Packed): number {
    const bag = [...this.unpack(number)].sort().join('');
    if (!this.bags.includes(bag)) this.bags.push(bag);
    return this.bags.indexOf(bag);
  }
}

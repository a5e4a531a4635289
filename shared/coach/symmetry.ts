import {
  allReorderings,
  completeRenaming,
  extendRelabelling,
  type Relabelling,
} from './relabelling';
import type { NumberSpace, Packed } from './space';

/** What the guesses so far have failed to tell apart. */
export interface Symmetry {
  /** One bit for each digit that no guess has used. */
  unused: number;
  /** The relabellings that turn every guess so far into itself. The first changes nothing. */
  relabellings: readonly Relabelling[];
}

/** Digits that can stand in for one another, a bit for each. */
interface Interchangeable {
  unused: number;
  ruledOut: number;
}

/** A relabelling as arrays, for speed. */
interface Mirror {
  places: readonly number[];
  names: Uint8Array;
}

function digitBits(digits: string): number {
  return [...digits].reduce((bits, digit) => bits | (1 << Number(digit)), 0);
}

export function openingSymmetry({ shape }: NumberSpace): Symmetry {
  return { unused: digitBits(shape.digits), relabellings: allReorderings(shape.length) };
}

export function symmetryAfter({ unused, relabellings }: Symmetry, guess: string): Symmetry {
  return {
    unused: unused & ~digitBits(guess),
    relabellings: relabellings.flatMap((each) => extendRelabelling(each, guess, guess) ?? []),
  };
}

function ruledOutDigits(space: NumberSpace, candidates: Int32Array): number {
  let digits = digitBits(space.shape.digits);
  for (let index = 0; index < candidates.length && digits !== 0; index++) {
    for (let place = 0; place < space.shape.length; place++) {
      digits &= ~(1 << space.digitAt(candidates[index] ?? 0, place));
    }
  }
  return digits;
}

function mirrorOf(relabelling: Relabelling, allDigits: string): Mirror {
  const names = new Uint8Array(10);
  for (const [digit, name] of completeRenaming(relabelling, allDigits)) {
    names[Number(digit)] = Number(name);
  }
  return { places: relabelling.places, names };
}

/** Whether the mirror, then a swap of interchangeable digits, can make the guess a lower number. */
function hasLowerImage(
  space: NumberSpace,
  guess: Packed,
  { places, names }: Mirror,
  { unused, ruledOut }: Interchangeable,
): boolean {
  // While image and guess agree they have used the same digits, so one record serves for both.
  let seen = 0;
  let image = 0;
  for (let place = 0; place < places.length; place++) {
    const digit = names[space.digitAt(guess, places[place] ?? 0)] ?? 0;
    const bit = 1 << digit;
    const peers = bit & unused ? unused : bit & ruledOut ? ruledOut : bit;
    const spare = peers & ~seen;
    let lowest = 31 - Math.clz32(spare & -spare);
    for (let earlier = 0; earlier < place; earlier++) {
      if (((image >> (4 * earlier)) & 15) === digit) lowest = space.digitAt(guess, earlier);
    }
    const actual = space.digitAt(guess, place);
    if (lowest !== actual) return lowest < actual;
    seen |= 1 << actual;
    image |= digit << (4 * place);
  }
  return false;
}

function hasSeveralBits(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}

/** The lowest guess of each family whose members all split the candidates in the same way. */
export function distinctGuesses(
  space: NumberSpace,
  symmetry: Symmetry,
  candidates: Int32Array,
): Int32Array {
  const ruledOut = ruledOutDigits(space, candidates);
  const peers = { unused: symmetry.unused & ~ruledOut, ruledOut };
  const canSwap = hasSeveralBits(peers.unused) || hasSeveralBits(ruledOut);
  return symmetry.relabellings.slice(canSwap ? 0 : 1).reduce((guesses, relabelling) => {
    const mirror = mirrorOf(relabelling, space.shape.digits);
    const kept = new Int32Array(guesses.length);
    let count = 0;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index] ?? 0;
      if (!hasLowerImage(space, guess, mirror, peers)) kept[count++] = guess;
    }
    return kept.subarray(0, count);
  }, space.guesses);
}

import type { Row } from '../numbers/score';
import { isTrueOf, type Fact } from './fact';
import { answerOf, type NumberSpace } from './space';

/** A set of secrets, one bit for each. */
type Bits = Int32Array;

/** A row, and the secrets that it leaves standing. */
interface Witness {
  row: number;
  allows: Bits;
}

function bitsOf<T>(items: ArrayLike<T>, test: (item: T) => boolean): Bits {
  const bits = new Int32Array(Math.ceil(items.length / 32));
  for (let index = 0; index < items.length; index++) {
    if (test(items[index] as T)) bits[index >> 5] = (bits[index >> 5] ?? 0) | (1 << index);
  }
  return bits;
}

function intersect(one: Bits, other: Bits, into: Bits): Bits {
  for (let word = 0; word < one.length; word++) into[word] = (one[word] ?? 0) & (other[word] ?? 0);
  return into;
}

function overlap(one: Bits, other: Bits): boolean {
  for (let word = 0; word < one.length; word++) {
    if ((one[word] ?? 0) & (other[word] ?? 0)) return true;
  }
  return false;
}

/** The secrets, starting with those that the fewest rows rule out. */
function nearMissesFirst(space: NumberSpace, rows: readonly Row[]): number[] {
  const guesses = rows.map((row) => space.pack(row.guess));
  const answers = rows.map((row) => answerOf(row.score));
  const byObjections = Array.from({ length: rows.length + 1 }, (): number[] => []);
  for (const secret of space.secrets) {
    let objections = 0;
    for (let row = 0; row < rows.length; row++) {
      if (space.answer(secret, guesses[row] ?? 0) !== answers[row]) objections++;
    }
    byObjections[objections]?.push(secret);
  }
  return ([] as number[]).concat(...byObjections);
}

/**
 * At most `size` witnesses that between them rule out every counterexample. One of them has to
 * rule out the first, which is the nearest miss, so there are few choices at each step.
 */
function cover(
  counterexamples: Bits,
  witnesses: readonly Witness[],
  size: number,
): number[] | null {
  const word = counterexamples.findIndex((bits) => bits !== 0);
  if (word < 0) return [];
  if (size === 0) return null;
  const bits = counterexamples[word] ?? 0;
  const objectors = witnesses.filter(({ allows }) => !((allows[word] ?? 0) & bits & -bits));
  if (size === 1) {
    const last = objectors.find(({ allows }) => !overlap(counterexamples, allows));
    return last ? [last.row] : null;
  }

  const standing = new Int32Array(counterexamples.length);
  let untried = witnesses;
  for (const witness of objectors) {
    untried = untried.filter((other) => other !== witness);
    const rest = cover(intersect(counterexamples, witness.allows, standing), untried, size - 1);
    if (rest) return [witness.row, ...rest];
  }
  return null;
}

/** Finds rows that prove a fact, which is to say that rule out every number it is false of. */
export class Prover {
  private readonly secrets: string[];
  /** The latest row comes first, so that it is the first to be tried. */
  private readonly witnesses: Witness[];
  private readonly counterexamples = new Map<Fact, Bits>();

  constructor(space: NumberSpace, rows: readonly Row[]) {
    const secrets = nearMissesFirst(space, rows);
    this.secrets = secrets.map((secret) => space.unpack(secret));
    this.witnesses = rows
      .map(({ guess, score }, row) => {
        const [packed, answer] = [space.pack(guess), answerOf(score)];
        return {
          row,
          allows: bitsOf(secrets, (secret) => space.answer(secret, packed) === answer),
        };
      })
      .reverse();
  }

  /** The indexes, in order, of at most `size` rows that prove the fact. Null if it takes more. */
  prove(fact: Fact, size: number): number[] | null {
    const counterexamples =
      this.counterexamples.get(fact) ?? bitsOf(this.secrets, (secret) => !isTrueOf(fact, secret));
    this.counterexamples.set(fact, counterexamples);
    return cover(counterexamples, this.witnesses, size)?.sort((a, b) => a - b) ?? null;
  }
}

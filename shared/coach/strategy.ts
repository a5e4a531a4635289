import type { Row } from '../numbers/score';
import { allReorderings, extendRelabelling, relabel } from './relabelling';
import { answerOf, type Answer, type NumberSpace, type Packed } from './space';

/** A guess, and how to go on after each answer that leaves more than two numbers. */
export interface Strategy {
  guess: Packed;
  replies: Map<Answer, Strategy>;
}

/** "GWS" and the version of the format, which docs/coach.md describes. */
const HEADER = [0x47, 0x57, 0x53, 1];
const RECORD_BYTES = 4;

export function encodeStrategy(space: NumberSpace, strategy: Strategy): Uint8Array {
  const records = ({ guess, replies }: Strategy, depth: number, answer: Answer): number[] => {
    const index = space.guesses.indexOf(guess);
    const below = [...replies].flatMap(([reply, next]) => records(next, depth + 1, reply));
    return [depth, answer, index & 0xff, index >> 8, ...below];
  };
  return Uint8Array.from([...HEADER, ...records(strategy, 0, 0)]);
}

/** Null if the bytes are not a strategy. */
export function decodeStrategy(space: NumberSpace, bytes: Uint8Array): Strategy | null {
  if (HEADER.some((byte, index) => bytes[index] !== byte)) return null;
  if (bytes.length % RECORD_BYTES !== 0) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const path: Strategy[] = [];
  for (let offset = HEADER.length; offset < bytes.length; offset += RECORD_BYTES) {
    const depth = view.getUint8(offset);
    const guess = space.guesses[view.getUint16(offset + 2, true)];
    const isSecondOpening = depth === 0 && path.length > 0;
    if (guess === undefined || depth > path.length || isSecondOpening) return null;
    const step: Strategy = { guess, replies: new Map() };
    path.splice(depth, path.length, step);
    path[depth - 1]?.replies.set(view.getUint8(offset + 1), step);
  }
  return path[0] ?? null;
}

/**
 * The strategy's next guess, if the rows have followed it under some relabelling of digits and
 * places: a player who opens 4567 is playing the same game as one who opens 0123.
 */
export function followStrategy(
  space: NumberSpace,
  strategy: Strategy,
  rows: readonly Row[],
): string | null {
  const steps: [planned: string, played: string][] = [];
  let step = strategy;
  for (const { guess, score } of rows) {
    steps.push([space.unpack(step.guess), guess]);
    const next = step.replies.get(answerOf(score));
    if (!next) return null;
    step = next;
  }
  const [relabelling] = steps.reduce(
    (fits, [planned, played]) =>
      fits.flatMap((fit) => extendRelabelling(fit, planned, played) ?? []),
    allReorderings(space.shape.length),
  );
  return relabelling ? relabel(space.unpack(step.guess), relabelling, space.shape.digits) : null;
}

import type { Row } from '../numbers/score';
import { searchLive } from './live';
import type { NumberSpace } from './space';
import { followStrategy, type Strategy } from './strategy';

export type CoachMove =
  /** `possible` counts the numbers that fit the rows. At 1, the guess is certain to be right. */
  | { kind: 'guess'; guess: string; possible: number }
  /** A row has already been answered as right. */
  | { kind: 'solved' }
  /** No number fits all the answers. */
  | { kind: 'impossible' };

export function chooseMove(
  space: NumberSpace,
  strategy: Strategy | null,
  rows: readonly Row[],
): CoachMove {
  const candidates = space.candidatesAfter(rows);
  const possible = candidates.length;
  if (possible === 0) return { kind: 'impossible' };
  if (rows.some(({ score }) => score.inPlace === space.shape.length)) return { kind: 'solved' };

  const planned = strategy && followStrategy(space, strategy, rows);
  // A damaged strategy might ask what is already known.
  const isUseful =
    planned !== null && !space.groupSizes(candidates, space.pack(planned)).includes(possible);
  const guess = isUseful ? planned : space.unpack(searchLive(space, rows, candidates));
  return { kind: 'guess', guess, possible };
}

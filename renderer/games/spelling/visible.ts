import { HALF_SPACE } from '../../../shared/languages/table';

/** A half-space has nothing to draw, so a tile or a key shows a thin broken line for it. */
export function visible(letter: string): string {
  return letter === HALF_SPACE ? '¦' : letter;
}

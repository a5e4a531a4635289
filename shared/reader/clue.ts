import { MAX_PICTURE_LENGTH } from '../words/limits';
import { EMOJI } from '../words/pictures';
import type { Entry } from '../words/types';

const LEADING_PICTURE = new RegExp(`^(${EMOJI})(?: |$)`, 'u');

/** Parts a tidy clue from the emoji that opens it. */
export function splitClue(text: string): Pick<Entry, 'clue' | 'picture'> {
  const [opening = '', picture] = LEADING_PICTURE.exec(text) ?? [];
  return picture && picture.length <= MAX_PICTURE_LENGTH
    ? { picture, clue: text.slice(opening.length) }
    : { clue: text };
}

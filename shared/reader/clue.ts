import { MAX_PICTURE_LENGTH } from '../words/limits';
import type { Entry } from '../words/types';

const EMOJI_PART = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?[\u{E0020}-\u{E007F}]{0,7}`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[\d#*]\uFE0F?\u20E3`;
const LEADING_PICTURE = new RegExp(
  String.raw`^(${FLAG}|${KEYCAP}|${EMOJI_PART}(?:\u200D${EMOJI_PART}){0,3})(?: |$)`,
  'u',
);

/** Parts a tidy clue from the emoji that opens it. */
export function splitClue(text: string): Pick<Entry, 'clue' | 'picture'> {
  const [opening = '', picture] = LEADING_PICTURE.exec(text) ?? [];
  return picture && picture.length <= MAX_PICTURE_LENGTH
    ? { picture, clue: text.slice(opening.length) }
    : { clue: text };
}

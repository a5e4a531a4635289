import { RIGHT_TO_LEFT } from '../../base/text';
import { hasLetter } from '../../words/spelling';
import type { DocumentBuilder } from './document';
import type { Piece } from './page-lines';
import type { Look } from './paragraph';

/** The box around something drawn, measured as a piece of text is. */
export interface Stroke extends Pick<Piece, 'left' | 'right' | 'top'> {
  bottom: number;
}

/** Follows a word that is crossed out, and so goes with it through the page's layout. */
const CROSSED = '\u0336';
/** Above the baseline, in ems. An underline is lower, and the top of a table's cell higher. */
const THROUGH = { lowest: 0.15, highest: 0.5 };

function runsThrough({ top, bottom }: Stroke, piece: Piece): boolean {
  const { lowest, highest } = THROUGH;
  return piece.top - bottom > lowest * piece.size && piece.top - top < highest * piece.size;
}

/** Where in a piece each word lies is only known roughly, from its share of the letters. */
function crossWords({ left, right }: Stroke, piece: Piece): void {
  const { text } = piece;
  const letters = text.replaceAll(CROSSED, '').length;
  let passed = 0;
  piece.text = text.replace(/\S+\s*/g, (word) => {
    const bare = word.replaceAll(CROSSED, '');
    const share = (passed + bare.trimEnd().length / 2) / letters;
    passed += bare.length;
    const along = RIGHT_TO_LEFT.test(text) ? 1 - share : share;
    const middle = piece.left + along * (piece.right - piece.left);
    const isCrossed = left < middle && middle < right && hasLetter(word);
    return isCrossed ? bare.replace(/\S+/, `$&${CROSSED}`) : word;
  });
}

/** A line that begins and ends in the text crosses it out. One that runs on is ruled paper. */
export function crossOut(page: readonly Piece[], strokes: readonly Stroke[]): void {
  const largest = page.reduce((most, { size }) => Math.max(most, size), 0);
  for (const stroke of strokes.filter(({ top, bottom }) => bottom - top < largest / 2)) {
    const line = page.filter((piece) => runsThrough(stroke, piece));
    const isInText = (end: number): boolean =>
      line.some(({ left, right, size }) => left - size < end && end < right + size);
    if (isInText(stroke.left) && isInText(stroke.right))
      for (const piece of line) crossWords(stroke, piece);
  }
}

export function writeCrossed(document: DocumentBuilder, text: string, look: Look): void {
  const words = text.split(/(?<=\s)(?=\S)/);
  const isCrossed = (word: string): boolean => word.includes(CROSSED);
  // A line's number goes with its words.
  const isAllCrossed = isCrossed(text) && words.filter(hasLetter).every(isCrossed);
  for (const word of words)
    document.write(word.replaceAll(CROSSED, ''), {
      ...look,
      isStruck: isAllCrossed || isCrossed(word),
    });
}

// A table's cells may stand no further apart than words do. Then only its upright lines part them.
import { RIGHT_TO_LEFT } from '../../base/text';
import { letterCount } from '../../words/spelling';
import type { Stroke } from './crossed-out';
import type { Piece } from './page-lines';

/** In points. */
const THICKEST_RULE = 3;
/** More than this on a page are a drawing or squared paper. */
const MOST_RULES = 2000;

/** At the space nearest to the rule, if there is one within an em. */
function partedAt(rule: number, piece: Piece): Piece[] {
  const { text, left, right, size } = piece;
  if (rule <= left || rule >= right) return [piece];
  const isMirrored = RIGHT_TO_LEFT.test(text);
  const missBy = (at: number): number => {
    const share = (at + 0.5) / text.length;
    return Math.abs(left + (isMirrored ? 1 - share : share) * (right - left) - rule);
  };
  const [at] = [...text.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => missBy(a) - missBy(b));
  if (at === undefined || missBy(at) > size) return [piece];
  const [first, second] = [text.slice(0, at), text.slice(at + 1)];
  // Boxes with a letter in each hold one word.
  if (letterCount(first.split(' ').at(-1) ?? '') < 2) return [piece];
  return [
    { ...piece, text: isMirrored ? second : first, right: rule - size / 4 },
    { ...piece, text: isMirrored ? first : second, left: rule + size / 4 },
  ];
}

export function inRuledCells(page: Piece[], strokes: readonly Stroke[]): Piece[] {
  const upright = strokes.filter(({ left, right }) => right - left <= THICKEST_RULE);
  if (upright.length > MOST_RULES) return page;
  return page.flatMap((piece) => {
    const rules = upright
      .filter(({ top, bottom }) => top < piece.top - piece.size / 2 && bottom > piece.top)
      .map(({ left }) => left);
    const parts = rules.reduce((some, rule) => some.flatMap((one) => partedAt(rule, one)), [piece]);
    return parts.map((part) => ({
      ...part,
      cell:
        letterCount(part.text) > 1 ? rules.filter((rule) => rule <= part.left).length : undefined,
    }));
  });
}

import { RIGHT_TO_LEFT } from '../../base/text';
import { withoutMarker } from '../lines/markers';
import { share } from '../sampling';
import { PAGE, SHARE } from '../thresholds';

export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Of its baseline, from the top of the page. */
  top: number;
  size: number;
  font: string;
  /** When it was drawn. */
  order: number;
  isAtEdge: boolean;
  /** How many upright lines stand before it. Pieces in different cells are never joined. */
  cell?: number;
}

/** The pieces along one baseline, in reading order, joined except across a gap between columns. */
export type PageLine = [Piece, ...Piece[]];

const SPACED_OUT = /^(?:[\p{Lu}\p{Ll}\d.'’-]\p{M}* )+[^\s\p{Lo}]\p{M}*$/u;
const KANA = /^[\p{Script=Hiragana}\p{Script=Katakana}ー\s]+$/u;

function closedUp(piece: Piece): Piece {
  const text = piece.text.trim();
  return { ...piece, text: SPACED_OUT.test(text) ? text.replaceAll(' ', '') : text };
}

/** Small kana over a word say how to read it. */
function isRuby({ text, size, top }: Piece, at: number, page: readonly Piece[]): boolean {
  const isBase = (base: Piece): boolean =>
    size < PAGE.ruby * base.size && top < base.top && base.top - top < 2 * base.size;
  return KANA.test(text) && page.slice(Math.max(0, at - 3), at + 4).some(isBase);
}

function joined(before: Piece, next: Piece, isMirrored: boolean): Piece {
  const space = next.left - before.right > PAGE.space * next.size ? ' ' : '';
  const runsAgainst = ({ text }: Piece): boolean =>
    /\p{L}/u.test(text) && RIGHT_TO_LEFT.test(text) !== isMirrored;
  const texts =
    runsAgainst(before) && runsAgainst(next) ? [next.text, before.text] : [before.text, next.text];
  return {
    ...before,
    text: texts.join(space),
    right: Math.max(before.right, next.right),
    cell: next.cell,
  };
}

/** A page in Arabic or Hebrew is mirrored, so that its first column is on the left too. */
export function linesOn(drawn: readonly Piece[]): PageLine[] {
  const page = drawn
    .map(closedUp)
    .filter(({ text }) => text)
    .filter((...piece) => !isRuby(...piece));
  const lettered = page.filter(({ text }) => /\p{L}/u.test(text));
  const isMirrored = share(lettered, ({ text }) => RIGHT_TO_LEFT.test(text)) > SHARE.most;
  const baselines: PageLine[] = [];
  for (const piece of page.sort((a, b) => a.top - b.top)) {
    if (isMirrored) [piece.left, piece.right] = [-piece.right, -piece.left];
    const last = baselines.at(-1);
    if (last && piece.top - last[0].top < PAGE.sameLine * piece.size) last.push(piece);
    else baselines.push([piece]);
  }
  return baselines.map((pieces) => {
    const [first, ...others] = pieces.sort((a, b) => a.left - b.left);
    const line: PageLine = [first];
    for (const piece of others) {
      const before = line.at(-1) ?? first;
      const isMarker = withoutMarker(`${before.text} `) === '';
      const isApart =
        piece.left - before.right > PAGE.columnGap * piece.size ||
        (piece.cell ?? before.cell) !== (before.cell ?? piece.cell);
      if (!isMarker && isApart) line.push(piece);
      else line[line.length - 1] = joined(before, piece, isMirrored);
    }
    return line.map(closedUp) as PageLine;
  });
}

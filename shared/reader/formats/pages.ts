// A PDF has no lines or tables, only pieces of text at places on a page.
import { RIGHT_TO_LEFT } from '../../base/text';
import { withoutMarker } from '../lines/markers';
import type { Source } from '../source';
import { PAGE } from '../thresholds';
import { DocumentBuilder } from './document';

export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Of its baseline, from the top of the page. */
  top: number;
  size: number;
}

/** The pieces along one baseline, joined except across a gap between columns. */
type PageLine = [Piece, ...Piece[]];
type Span = Pick<Piece, 'left' | 'right'>;

function joined(before: Piece, next: Piece): Piece {
  const space = next.left - before.right > PAGE.space * next.size ? ' ' : '';
  const isBackwards = RIGHT_TO_LEFT.test(before.text) && RIGHT_TO_LEFT.test(next.text);
  const texts = isBackwards ? [next.text, before.text] : [before.text, next.text];
  return { ...before, text: texts.join(space), right: next.right };
}

function linesOn(page: readonly Piece[]): PageLine[] {
  const baselines: PageLine[] = [];
  for (const piece of page.filter(({ text }) => text.trim()).sort((a, b) => a.top - b.top)) {
    const last = baselines.at(-1);
    if (last && piece.top - last[0].top < PAGE.sameLine * piece.size) last.push(piece);
    else baselines.push([piece]);
  }
  return baselines.map((pieces) => {
    const [first, ...others] = pieces.sort((a, b) => a.left - b.left);
    const line: PageLine = [first];
    for (const piece of others) {
      const before = line.at(-1) ?? first;
      const isMarker = withoutMarker(`${before.text.trim()} `) === '';
      if (!isMarker && piece.left - before.right > PAGE.columnGap * piece.size) line.push(piece);
      else line[line.length - 1] = joined(before, piece);
    }
    return line;
  });
}

function overlaps(a: Span, b: Span): boolean {
  return a.left <= b.right && b.left <= a.right;
}

function columnsOf([top, ...others]: readonly PageLine[]): Span[] {
  const columns: Span[] = [];
  for (const { left, right } of others.flat().sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left <= last.right) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  // A centred heading may stand wholly to the right of the words under it.
  const headed = new Set<Span>();
  for (const { left, right } of top ?? []) {
    const under = columns.findLast((column) => column.left <= right);
    const column = under && !headed.has(under) ? under : { left, right };
    column.right = Math.max(column.right, right);
    headed.add(column);
  }
  return [...new Set([...columns, ...headed])].sort((a, b) => a.left - b.left);
}

/** A line with nothing in the first column carries on a cell of the nearest line that has. */
function addTable(document: DocumentBuilder, lines: readonly PageLine[]): void {
  const columns = columnsOf(lines);
  const opensRow = (line: PageLine, place: number): boolean =>
    (place === 0 && line.length > 1) || columns.findIndex((span) => overlaps(span, line[0])) === 0;
  const rows = lines
    .filter(opensRow)
    .map((line) => ({ top: line[0].top, isAlone: line.length === 1, pieces: [] as Piece[] }));
  for (const line of lines) {
    const { top } = line[0];
    const above = rows.findLast((row) => row.top <= top);
    const below = rows.find((row) => row.top > top);
    // A word alone on its line is centred beside a taller cell, which then starts above it.
    const isBelow =
      !above ||
      (above.top < top && below?.isAlone && (!above.isAlone || below.top - top < top - above.top));
    (isBelow ? below : above)?.pieces.push(...line);
  }
  document.openTable();
  for (const { pieces } of rows) {
    for (const span of columns) {
      document.write(
        pieces
          .filter((piece) => overlaps(span, piece))
          .map(({ text }) => text)
          .join(' '),
      );
      document.endCell();
    }
    document.endRow();
  }
  document.closeTable();
}

/** Where the table that starts at this line ends, or the line itself if none does. */
function tableEnd(lines: readonly PageLine[], start: number): number {
  const first = lines[start];
  if (!first || first.length < 2) return start;
  let [end, latest, split] = [start + 1, first, 1];
  for (let line = lines[end]; line; line = lines[(end += 1)]) {
    if (line.length > 1) [latest, split] = [line, split + 1];
    else if (latest.filter((piece) => overlaps(piece, line[0])).length > 1) break;
    else if (line[0].left <= latest[0].right && /\s.*\s/.test(line[0].text.trim())) break;
  }
  return split > 1 ? end : start;
}

function addPage(document: DocumentBuilder, lines: readonly PageLine[]): void {
  const steps = lines.slice(1).map((line, place) => line[0].top - (lines[place]?.[0].top ?? 0));
  const usualStep = steps.toSorted((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 0;
  for (let place = 0; place < lines.length;) {
    const end = tableEnd(lines, place);
    if (end > place) addTable(document, lines.slice(place, end));
    else {
      if ((steps[place - 1] ?? 0) > PAGE.paragraphGap * usualStep) document.endParagraph(true);
      document.write(lines[place]?.map(({ text }) => text).join('\t') ?? '');
      document.endParagraph();
    }
    place = Math.max(end, place + 1);
  }
}

export function sourceInPages(pages: readonly Piece[][]): Source {
  const document = new DocumentBuilder();
  for (const page of pages) addPage(document, linesOn(page));
  return document.finish();
}

// A PDF has no lines or tables, only pieces of text at places on a page.
import { mainScriptOf, wordCount } from '../sampling';
import type { Source } from '../source';
import { FEWEST_IN_A_LIST, PAGE, WORDS } from '../thresholds';
import { writeCrossed } from './crossed-out';
import { DocumentBuilder } from './document';
import { linesOn, type PageLine, type Piece } from './page-lines';

type Span = Pick<Piece, 'left' | 'right'>;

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

/** Text that flows from one column into the next is drawn in that order, and is of one kind. */
function isFlow(columns: readonly Piece[][]): boolean {
  const texts = columns.map((pieces) => pieces.map(({ text }) => text));
  const lengths = texts.map((some) => some.join('').length / some.length);
  const isInOrder = columns
    .flat()
    .every((piece, at, all) => piece.order >= (all[at - 1]?.order ?? 0));
  return (
    isInOrder &&
    (texts[0]?.length ?? 0) >= FEWEST_IN_A_LIST &&
    new Set(texts.map(mainScriptOf)).size === 1 &&
    Math.max(...lengths) < 2 * Math.min(...lengths)
  );
}

function addLines(document: DocumentBuilder, lines: readonly PageLine[], usualStep: number): void {
  lines.forEach((line, at) => {
    const step = line[0].top - (lines[at - 1] ?? line)[0].top;
    if (step > PAGE.paragraphGap * usualStep) document.endParagraph(true);
    writeCrossed(document, line.map(({ text }) => text).join('\t'), line[0]);
    document.endParagraph();
  });
}

/** Short cells do not wrap, so more of them than the first column has means that its cells are merged. */
function rowStartsIn([first = [], second = []]: readonly Piece[][]): Piece[] {
  const isShort = second.every(({ text }) => wordCount(text) <= WORDS.entry);
  return isShort && second.length > first.length + 1 ? second : first;
}

/** Any other line carries on a cell of the row that was drawn before it. */
function addTable(document: DocumentBuilder, lines: readonly PageLine[], usualStep: number): void {
  const [spans, all] = [columnsOf(lines), lines.flat()];
  const columns = spans.map((span) => all.filter((piece) => overlaps(span, piece)));
  const flowing = columns.flat().map((piece): PageLine => [piece]);
  if (isFlow(columns)) return addLines(document, flowing, usualStep);
  const starts = rowStartsIn(columns);
  const rows = new Map(starts.map((start) => [start, [] as Piece[]]));
  const merged = starts === columns[0] ? [] : (columns[0] ?? []);
  const drawnBefore = (some: Piece[], { order }: Piece): Piece[] =>
    some.filter((one) => one.order < order).slice(-1);
  for (const start of starts) rows.get(start)?.push(...drawnBefore(merged, start));
  for (const line of lines) {
    const start = line.find((piece) => rows.has(piece)) ?? drawnBefore(starts, line[0])[0];
    rows
      .get(start ?? starts[0] ?? line[0])
      ?.push(...line.filter((piece) => !merged.includes(piece)));
  }
  document.openTable();
  for (const pieces of rows.values()) {
    for (const span of spans) {
      for (const piece of pieces)
        if (overlaps(span, piece)) writeCrossed(document, `${piece.text} `, piece);
      document.endCell();
    }
    document.endRow();
  }
  document.closeTable(true);
}

/** Where the table that starts at this line ends, or the line itself if none does. */
function tableEnd(lines: readonly PageLine[], start: number, usualStep: number): number {
  const first = lines[start];
  if (!first || first.length < 2 || first.some(({ text }) => /: ?__/.test(text))) return start;
  let [end, latest, split] = [start + 1, first, 1];
  for (let line = lines[end]; line; line = lines[(end += 1)]) {
    const [{ top, size, text, left }, above] = [line[0], lines[end - 1] ?? first];
    const standsApart = top - above[0].top > PAGE.paragraphGap * usualStep && !lines[end + 1]?.[1];
    const isProse = size > latest[0].size || wordCount(text) > WORDS.entry;
    if (line.length > 1) [latest, split] = [line, split + 1];
    else if (latest.filter((piece) => overlaps(piece, line[0])).length > 1) break;
    else if (left <= latest[0].right && (standsApart || isProse)) break;
  }
  return split > 1 ? end : start;
}

function addPage(document: DocumentBuilder, lines: readonly PageLine[]): void {
  const steps = lines.slice(1).map((line, place) => line[0].top - (lines[place]?.[0].top ?? 0));
  const usualStep = steps.toSorted((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 0;
  let done = 0;
  for (let place = 0; place < lines.length; place = Math.max(done, place + 1)) {
    const end = tableEnd(lines, place, usualStep);
    if (end === place) continue;
    addLines(document, lines.slice(done, place), usualStep);
    addTable(document, lines.slice(place, (done = end)), usualStep);
  }
  addLines(document, lines.slice(done), usualStep);
}

/** A page number or a running title is set aside, so that a table can carry on over the page. */
export function sourceInPages(pieces: readonly Piece[][]): Source {
  const pages = pieces.map(linesOn);
  const keyOf = ([first, second]: PageLine): string =>
    second ? '' : first.text.replace(/\p{Nd}+/gu, '0');
  const ends = pages.flatMap((lines) =>
    lines.filter((_, at) => at === 0 || at === lines.length - 1),
  );
  const counts = new Map<string, number>();
  for (const key of ends.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const margins = new Set(
    ends.filter((line) => {
      const key = keyOf(line);
      const isRunning = pages.length > 1 && (line[0].isAtEdge || counts.get(key) === pages.length);
      return key !== '' && (isRunning || /^\P{L}+$|^\p{L}+ 0 ?(?:\/|\p{L}+) ?0$/u.test(key));
    }),
  );
  const document = new DocumentBuilder();
  for (const lines of pages)
    addPage(
      document,
      lines.filter((line) => !margins.has(line)),
    );
  for (const [piece] of margins) {
    document.write(piece.text, { isInMargin: true });
    document.endParagraph();
  }
  return document.finish();
}

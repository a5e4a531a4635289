import { share, wordCount } from '../sampling';
import { isText, type Line, type Part, type Source } from '../source';
import { FEWEST_IN_A_LIST, LARGER_TYPE, SHARE, USUAL_POINTS, WORDS } from '../thresholds';
import { isUnseen, marksOf, type Look, type Paragraph } from './paragraph';
import { OpenTable, rowsOfCells, type Cell, type CellRow, type Span } from './table';

function holdsList(cell: Cell): boolean {
  const isEntry = ({ text, list }: Paragraph): boolean => !!list || wordCount(text) <= WORDS.piece;
  return cell.length >= FEWEST_IN_A_LIST && share(cell, isEntry) >= SHARE.nearlyAll;
}

/** Two lists of one length, side by side, may be words and their translations. They become rows. */
function pairedUp({ line, cells }: CellRow): CellRow[] | undefined {
  const [left = [], right = [], third] = cells.values();
  if (third || left.length !== right.length) return undefined;
  const cellAt = (cell: Cell, at: number): Cell =>
    cell.slice(at, at + 1).map((one) => ({ ...one, list: '' }));
  return left.map((_, at) => ({
    line,
    cells: new Map([...cells].map(([column, cell]) => [column, cellAt(cell, at)])),
  }));
}

/** Many headings are only typed larger than the line below. */
function standsOut([before, own, next]: (Paragraph | undefined)[]): boolean {
  if (!own || !next || own.list || wordCount(own.text) > WORDS.phrase) return false;
  const sizeOf = ({ size = USUAL_POINTS }: Look): number => size;
  return sizeOf(own) > LARGER_TYPE * sizeOf(next) && (!before || sizeOf(before) !== sizeOf(own));
}

/** Collects the paragraphs and tables of any kind of document, as its reader meets them. */
export class DocumentBuilder {
  readonly #parts: Part[] = [];
  readonly #tables: OpenTable[] = [];
  /** Since the last table. Undefined is a gap. */
  #body: (Paragraph | undefined)[] = [];
  #cell: Cell = [];
  /** The paragraph being written: what is seen of it, and what is not. */
  #open: Paragraph[] = [];
  #aroundBox: Paragraph[] = [];
  #line = 0;

  get isInTable(): boolean {
    return this.#tables.length > 0;
  }

  write(text: string, look: Look = {}): void {
    const open = this.#open.find((one) => isUnseen(one) === isUnseen(look));
    if (open) open.text += text;
    else if (text.trim()) this.#open.push({ ...look, text });
  }

  /** `keepsBlank` is for an empty paragraph, which sets what follows apart. */
  endParagraph(keepsBlank = false): void {
    if (keepsBlank && this.#open.length === 0) this.#add([undefined]);
    this.#add(
      this.#open
        .splice(0)
        .map((one) => ({ ...one, text: one.text.replace(/[^\S\t]+/g, ' ').trim() })),
    );
  }

  /** At each end of a text box, which may be anchored in the middle of a word. */
  passBoxEdge(isOpening: boolean): void {
    if (!isOpening) this.endParagraph();
    [this.#open, this.#aroundBox] = isOpening ? [[], this.#open] : [this.#aroundBox, []];
    this.#add([undefined]);
  }

  openTable(sheet?: OpenTable['sheet']): void {
    this.endParagraph();
    // A table with another inside it only lays out the page.
    const outer = this.#tables.pop()?.rows ?? [];
    this.#flatten([...outer.flatMap(({ cells }) => [...cells.values()]), this.#cell.splice(0)]);
    this.#tables.push(new OpenTable(sheet));
  }

  endCell(span: Span = {}): void {
    this.endParagraph();
    this.#tables.at(-1)?.add(this.#cell.splice(0), span);
  }

  endRow(copies?: number): void {
    this.#tables.at(-1)?.endRow(copies);
  }

  /** `isSideBySide` is for what only looks like a table, and may carry on from the page before. */
  closeTable(isSideBySide = false): void {
    const { rows = [], sheet } = this.#tables.pop() ?? {};
    const cells = [...new Set(rows.flatMap((row) => [...row.cells.values()]))];
    const hasLists = !sheet && cells.some(holdsList);
    const paired = hasLists ? rows.map(pairedUp) : [rows];
    if (!sheet && rows.every((row) => row.cells.size === 1)) return this.#flatten([cells.flat()]);
    if (paired.includes(undefined)) return this.#flatten(cells);
    this.#endBody();
    const filled = rowsOfCells(paired.flatMap((some) => some ?? []));
    if (!sheet) for (const row of filled) row.line = this.#line += 1;
    const last = this.#parts.at(-1);
    const carriesOn =
      isSideBySide &&
      last &&
      !isText(last) &&
      last.rows[0]?.cells.length === filled[0]?.cells.length;
    if (carriesOn) for (const row of filled) last.rows.push(row);
    else this.#parts.push({ ...sheet, rows: filled, isSideBySide: isSideBySide || hasLists });
  }

  finish(): Source {
    while (this.isInTable) {
      this.endCell();
      this.closeTable();
    }
    this.endParagraph();
    this.#endBody();
    return { parts: this.#parts, isDocument: true };
  }

  #add(paragraphs: readonly (Paragraph | undefined)[]): void {
    for (const paragraph of paragraphs) {
      if (!this.isInTable) this.#body.push(paragraph);
      else if (paragraph) this.#cell.push(paragraph);
    }
  }

  #flatten(cells: readonly Cell[]): void {
    for (const cell of cells) if (cell.length > 0) this.#add([undefined, ...cell, undefined]);
  }

  #endBody(): void {
    const body = this.#body.splice(0);
    const lines = body.flatMap((paragraph, at): Line | [] => {
      this.#line += 1;
      if (!paragraph) return [];
      const { text, heading, list } = paragraph;
      const isHeading =
        !!heading || standsOut([body[at - 1], paragraph, body[at + 1] ?? body[at + 2]]);
      return {
        line: this.#line,
        source: text,
        text,
        isHeading,
        isItem: !!list && !heading,
        ...marksOf(paragraph),
      };
    });
    if (lines.length > 0) this.#parts.push({ lines });
  }
}

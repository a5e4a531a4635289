import { MAX_COLUMNS } from '../../words/limits';
import { tidy } from '../../words/spelling';
import { HEADING_LINE, rowOf, type Row, type Section } from '../source';
import { isUnseen, marksOf, type Paragraph } from './paragraph';

export type Cell = Paragraph[];

export interface CellRow {
  line: number;
  /** Only those with something in them, so that a far-off cell costs no more than a near one. */
  cells: Map<number, Cell>;
  hasWideCell?: boolean;
}

export interface Span {
  across?: number;
  down?: number;
  copies?: number;
  /** It is merged with the cell above. */
  isContinued?: boolean;
}

/** Places cells as they come. One that is merged downwards stands in each of its rows. */
export class OpenTable {
  readonly rows: CellRow[] = [];
  readonly #above = new Map<number, { cell: Cell; across: number; lastLine: number }>();
  #line = 1;
  #column = 0;

  constructor(readonly sheet?: { name: string; isHidden?: boolean }) {}

  add(own: Cell, { across = 1, down = 1, copies = 1, isContinued }: Span): void {
    this.#passMerged();
    const cell = (isContinued && this.#above.get(this.#column)?.cell) || own;
    this.#above.set(this.#column, { cell, across, lastLine: this.#line + down - 1 });
    this.#place(cell, across, copies);
  }

  /** A row that comes several times adds no words after the first. */
  endRow(copies = 1): void {
    this.#passMerged();
    [this.#line, this.#column] = [this.#line + copies, 0];
  }

  #passMerged(): void {
    let above;
    while ((above = this.#above.get(this.#column)) && above.lastLine >= this.#line) {
      this.#place(above.cell, above.across, 1);
    }
  }

  #place(cell: Cell, across: number, copies: number): void {
    for (let copy = 0; cell.length > 0 && copy < Math.min(copies, MAX_COLUMNS); copy += 1) {
      let row = this.rows.at(-1);
      if (row?.line !== this.#line) this.rows.push((row = { line: this.#line, cells: new Map() }));
      row.cells.set(this.#column + copy, cell);
      row.hasWideCell ||= across > 1;
    }
    this.#column += across * copies;
  }
}

/** What is hidden in a row gets a row of its own. A lone cell merged across the table is a heading. */
export function rowsOfCells(rows: readonly CellRow[]): Row[] {
  const used = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const places = new Map([...used].sort((a, b) => a - b).map((column, place) => [column, place]));
  const isBanner = ({ cells, hasWideCell }: CellRow): boolean => cells.size === 1 && !!hasWideCell;
  const hasBanners =
    rows.filter(isBanner).length <= rows.filter(({ cells }) => cells.size > 1).length;
  const counts = new Map<string, number>();
  let section: Section | undefined;

  const rowIn = (from: CellRow, unseen: boolean): Row | [] => {
    const [texts, numbers]: [string[], number[]] = [[], []];
    let look: Paragraph | undefined;
    for (const [column, cell] of from.cells) {
      const paragraphs = cell.filter((paragraph) => isUnseen(paragraph) === unseen);
      const [place, list] = [Math.min(places.get(column) ?? 0, MAX_COLUMNS), paragraphs[0]?.list];
      look ??= paragraphs[0];
      texts[place] = tidy(paragraphs.map(({ text }) => text).join(' '));
      if (list) counts.set(list, (numbers[place] = (counts.get(list) ?? 0) + 1));
    }
    if (!look) return [];
    const row = rowOf(
      from.line,
      Array.from(texts, (text = '') => text),
    );
    const isHeading = hasBanners && !unseen && isBanner(from);
    if (isHeading) section = { name: row.source, isCertain: false };
    return { ...row, ...marksOf(look), ...(isHeading && HEADING_LINE), section, numbers };
  };
  return rows.flatMap((row) => [rowIn(row, false), rowIn(row, true)].flat());
}

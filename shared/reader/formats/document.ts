import { MAX_COLUMNS } from '../../words/limits';
import { tidy } from '../../words/spelling';
import { share, wordCount } from '../sampling';
import { rowOf, type Grid, type Line, type Part, type Source } from '../source';
import { FEWEST_IN_A_LIST, SHARE, WORDS } from '../thresholds';

type Style = Pick<Line, 'isHeading' | 'isItem'>;
type Paragraph = Style & { text: string };
type Cell = Paragraph[];

interface OpenTable {
  name?: string;
  isHidden?: boolean;
  rows: { line: number; cells: Map<number, Cell> }[];
  line: number;
  column: number;
}

/** A cell with a whole list in it belongs to a table that only lays out the page. */
function holdsList(cell: Cell): boolean {
  const isEntry = ({ text, isItem }: Paragraph): boolean =>
    isItem || wordCount(text) <= WORDS.entry;
  return cell.length >= FEWEST_IN_A_LIST && share(cell, isEntry) >= SHARE.nearlyAll;
}

/** Leaves out the empty columns, so that one far-off cell costs no more than a near one. */
export function sparseGrid(rows: { line: number; cells: Map<number, string> }[]): Grid {
  const used = new Set<number>();
  for (const { cells } of rows) for (const column of cells.keys()) used.add(column);
  const columns = [...used].sort((a, b) => a - b).slice(0, MAX_COLUMNS + 1);
  const places = new Map(columns.map((column, place) => [column, place]));
  return {
    rows: rows.map(({ line, cells }) => {
      const row: string[] = [];
      for (const [column, text] of cells) row[places.get(column) ?? MAX_COLUMNS] = text;
      return rowOf(
        line,
        Array.from(row, (text = '') => text),
      );
    }),
  };
}

/** Collects the paragraphs and tables of any kind of document, as its reader meets them. */
export class DocumentBuilder {
  readonly #parts: Part[] = [];
  readonly #tables: OpenTable[] = [];
  #lines: Line[] = [];
  #line = 0;
  #text = '';
  #cell: Cell = [];
  /** Holds for the paragraphs that end from now on. */
  style: Style = {};

  get isInTable(): boolean {
    return this.#tables.length > 0;
  }

  write(text: string): void {
    this.#text += text;
  }

  /** `keepsBlank` is for an empty paragraph, which sets what follows apart. */
  endParagraph(keepsBlank = false): void {
    const text = this.#text.replace(/[^\S\t]+/g, ' ').trim();
    this.#text = '';
    if (text === '') this.#line += Number(keepsBlank && !this.isInTable);
    else this.#add({ ...this.style, text });
  }

  openTable(sheet: Pick<OpenTable, 'name' | 'isHidden'> = {}): void {
    this.endParagraph();
    // A table with another inside it only lays out the page.
    const outer = this.#tables.pop();
    if (outer)
      this.#flatten([...outer.rows.flatMap(({ cells }) => [...cells.values()]), this.#cell]);
    this.#cell = [];
    this.#tables.push({ ...sheet, rows: [], line: 1, column: 0 });
  }

  /** `span` is how many columns it takes up, and `copies` how many times it comes. */
  endCell(span = 1, copies = 1): void {
    this.endParagraph();
    const [table, cell] = [this.#tables.at(-1), this.#cell];
    this.#cell = [];
    if (!table) return;
    if (cell.length > 0 && table.rows.at(-1)?.line !== table.line) {
      table.rows.push({ line: table.line, cells: new Map() });
    }
    for (let copy = 0; cell.length > 0 && copy < Math.min(copies, MAX_COLUMNS); copy += 1) {
      table.rows.at(-1)?.cells.set(table.column + copy, cell);
    }
    table.column += span * copies;
  }

  /** A row that comes several times adds no words after the first. */
  endRow(copies = 1): void {
    const table = this.#tables.at(-1);
    if (table) Object.assign(table, { line: table.line + copies, column: 0 });
  }

  closeTable(): void {
    if (this.isInTable) this.endCell();
    const table = this.#tables.pop();
    if (!table) return;
    const { name, isHidden } = table;
    const cells = table.rows.flatMap((row) => [...row.cells.values()]);
    const isOneColumn = table.rows.every((row) => row.cells.size === 1);
    if (name === undefined && (isOneColumn || cells.some(holdsList)))
      return this.#flatten(cells, !isOneColumn);
    const textOf = (cell: Cell): string => tidy(cell.map(({ text }) => text).join(' '));
    const rows = table.rows.map(({ line, cells }) => ({
      line: name === undefined ? (this.#line += 1) : line,
      cells: new Map([...cells].map(([column, cell]) => [column, textOf(cell)])),
    }));
    this.#endLines();
    this.#parts.push({ ...sparseGrid(rows), name, isHidden });
  }

  finish(): Source {
    while (this.isInTable) this.closeTable();
    this.endParagraph();
    this.#endLines();
    return { parts: this.#parts };
  }

  #add(paragraph: Paragraph): void {
    if (this.isInTable) this.#cell.push(paragraph);
    else this.#lines.push({ ...paragraph, line: (this.#line += 1), source: paragraph.text });
  }

  #flatten(cells: Cell[], setsEachApart = true): void {
    this.#line += 1;
    for (const cell of cells) {
      for (const paragraph of cell) this.#add(paragraph);
      this.#line += Number(setsEachApart);
    }
    this.#line += 1;
  }

  #endLines(): void {
    if (this.#lines.length > 0) this.#parts.push({ lines: this.#lines });
    this.#lines = [];
  }
}

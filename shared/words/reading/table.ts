import { message, type Message, type Showable } from '../../messages/message';
import { shortened } from '../../text';
import { MAX_COLUMNS } from '../limits';
import type { ReadOptions } from '../read-options';
import type { Row } from './cells';
import { splitClue } from './clue';
import type { Found } from './collect';
import { roleOf } from './column-names';
import { guessColumns, type Columns } from './guess-columns';
import { cellsIn, filledCells, isHeader, loneRowCount, titleRowCount } from './header';
import { sampleOf, share } from './lines';
import { TITLE } from './outline';
import { quoted, type Report } from './report';

export interface Table {
  /** The cells are tidy. */
  rows: Row[];
  /** The columns' names, where the format gives them apart from the rows. */
  names?: string[];
  /** What to call those columns, where the names are the format's and not the author's. */
  labels?: Message[];
  /** What the format itself says, which needs no guess. */
  known?: ReadOptions;
  /** What was between the cells, so that a clue split by its own commas can be put together. */
  joint?: string;
}

/** What a file holds, and how it was read. */
export interface Findings {
  found: Found[];
  options: ReadOptions;
  columns: Showable[];
}

export function unnamedColumn(index: number): Message {
  return message('column.unnamed', { number: index + 1 });
}

interface Body {
  rows: Row[];
  names: string[];
  header?: boolean;
}

function bodyOf(table: Table, chosen: ReadOptions, report: Report): Body {
  const filled = table.rows.filter(({ cells }) => cells.some((cell) => cell !== ''));
  if (table.names) return { rows: filled, names: table.names };
  const titles = chosen.header === false ? loneRowCount(filled) : titleRowCount(filled);
  for (const row of filled.slice(0, titles)) report.skip(row, TITLE);
  const [first] = filled.slice(titles, titles + 1);
  const below = filled.slice(titles + 1);
  const header = first !== undefined && (chosen.header ?? isHeader(first, below));
  if (!header) return { rows: filled.slice(titles), names: [], header };
  report.assume(
    message('assumed.header', { line: first.line, names: quoted(filledCells(first).join(', ')) }),
  );
  const heading = first.cells.join('\n');
  const rows = below.filter((row) => {
    const isRepeat = row.cells[0] === first.cells[0] && row.cells.join('\n') === heading;
    if (isRepeat && row.cells.length > 1) report.skip(row, message('skipped.headerAgain'));
    return !isRepeat || row.cells.length === 1;
  });
  return { rows, names: first.cells, header };
}

function wordsInEveryColumn({ rows, names }: Body): Found[] {
  const categories = names.map((name) => (roleOf(name) && !/\d/.test(name) ? '' : name));
  return rows.flatMap(({ line, cells, category }) =>
    cells.flatMap((word, column) =>
      word === '' ? [] : { line, source: word, word, category: categories[column] || category },
    ),
  );
}

function cellAt({ cells }: Row, column: Columns[keyof Columns]): string {
  return (typeof column === 'number' && cells[column]) || '';
}

function wordsInOneColumn(rows: readonly Row[], columns: Columns, report: Report): Found[] {
  const found: Found[] = [];
  for (const row of rows) {
    const word = cellAt(row, columns.wordColumn);
    const category = cellAt(row, columns.categoryColumn) || row.category;
    const hint = `${cellAt(row, columns.pictureColumn)} ${cellAt(row, columns.clueColumn)}`.trim();
    const { clue, picture } = splitClue(hint);
    if (word) found.push({ line: row.line, source: row.source, word, category, clue, picture });
    else report.skip(row, message('skipped.noWord'));
  }
  return found;
}

/** Cells beyond a clue that usually ends its row are that clue, split at its own punctuation. */
function withCluesRejoined(body: Body, columns: Columns, joint: string, report: Report): Row[] {
  const { wordColumn, clueColumn, categoryColumn, pictureColumn } = columns;
  if (clueColumn === null || wordColumn === 'all') return body.rows;
  const end = clueColumn + 1;
  const isLastUsed = [wordColumn, categoryColumn, pictureColumn].every((at) => (at ?? 0) < end);
  const endsRows =
    body.names.length > 0
      ? body.names.length === end
      : share(sampleOf(body.rows), ({ cells }) => cells.length <= end) >= 0.25;
  if (!isLastUsed || !endsRows) return body.rows;
  return body.rows.map((row) => {
    const pieces = row.cells.slice(clueColumn).filter((cell) => cell !== '');
    if (pieces.length < 2) return row;
    report.assume(message('assumed.longClues'));
    return { ...row, cells: [...row.cells.slice(0, clueColumn), pieces.join(joint)] };
  });
}

function explain(columns: Columns, labels: Showable[], rows: readonly Row[], report: Report): void {
  const { wordColumn, clueColumn, categoryColumn, pictureColumn } = columns;
  if (wordColumn === 'all') return report.assume(message('assumed.everyColumn'));
  const uses = [
    ['assumed.words', wordColumn],
    ['assumed.clues', clueColumn],
    ['assumed.categories', categoryColumn],
  ] as const;
  for (const [use, column] of uses) {
    if (column !== null) report.assume(message(use, { column: labels[column] ?? '' }));
  }
  const used = [wordColumn, clueColumn, categoryColumn, pictureColumn];
  const unused = labels.filter(
    (_, column) => !used.includes(column) && cellsIn(rows, column).length > 0,
  );
  if (unused.length > 0) {
    const columns = unused.map((text) => message('common.quoted', { text }));
    report.assume(message('assumed.unused', { columns }));
  }
}

export function findInTable(table: Table, corrections: ReadOptions, report: Report): Findings {
  const chosen = { ...table.known, ...corrections };
  const body = bodyOf(table, chosen, report);
  const widest = body.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const width = Math.min(MAX_COLUMNS, Math.max(widest, body.names.length));
  const names = Array.from({ length: width }, (_, column) => body.names[column] ?? '');
  const labels =
    table.labels ?? names.map((name, column) => shortened(name, 40) || unnamedColumn(column));

  const columns = guessColumns(body.rows, names, chosen);
  const { wordColumn, clueColumn, categoryColumn } = columns;
  const options = { header: body.header, wordColumn, clueColumn, categoryColumn };
  const rows = table.joint ? withCluesRejoined(body, columns, table.joint, report) : body.rows;
  if (width > 1) explain(columns, labels, rows, report);
  const found =
    wordColumn === 'all' ? wordsInEveryColumn(body) : wordsInOneColumn(rows, columns, report);
  return { found, options, columns: labels };
}

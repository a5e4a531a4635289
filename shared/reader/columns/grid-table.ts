import { message, type Message, type Showable } from '../../base/message';
import { shortened } from '../../base/text';
import { MAX_COLUMNS } from '../../words/limits';
import type { Use } from '../corrections';
import { TITLE } from '../lines/headings';
import { numberOn, withoutMarker } from '../lines/markers';
import { SENTENCE } from '../lines/prose';
import { shapeOf } from '../lines/shapes';
import { quoted, type Report } from '../report';
import { sampleOf, share } from '../sampling';
import { cellsIn, filledCells, leaveOut, type Grid, type Row, type Table } from '../source';
import { SHARE } from '../thresholds';
import { guessUses } from './guess-columns';
import { isHeader, titleRowCount } from './header';

export function unnamedColumn(index: number): Message {
  return message('column.unnamed', { number: index + 1 });
}

function keptOf(rows: readonly Row[]): Row[] {
  return rows.filter(({ leftOut }) => !leftOut);
}

/** Marks the titles and the header, and gives the columns' names. */
function markTop({ rows, names, hasHeader }: Grid, report: Report): string[] {
  if (names) return names;
  const kept = keptOf(rows);
  const titles = hasHeader === undefined ? titleRowCount(kept) : 0;
  for (const row of kept.slice(0, titles)) leaveOut(row, TITLE);
  const [first, below] = [kept[titles], kept.slice(titles + 1)];
  if (!first || !(hasHeader ?? isHeader(first, below))) return [];
  const heading = first.cells.join('\n');
  const isRepeat = ({ cells }: Row): boolean =>
    cells.length > 1 && cells[0] === first.cells[0] && cells.join('\n') === heading;
  for (const row of below.filter(isRepeat)) leaveOut(row, message('skipped.headerAgain'));
  leaveOut(first, message('skipped.header'));
  first.isHeader = true;
  report.assume(
    message('assumed.header', { line: first.line, names: quoted(filledCells(first).join(', ')) }),
  );
  return first.cells;
}

/** A sentence alone in its row, above or below rows that have several cells, is a remark. */
function markRemarks(rows: readonly Row[]): void {
  if (share(sampleOf(rows), (row) => filledCells(row).length > 1) < SHARE.half) return;
  for (const row of rows) {
    const [only, another] = filledCells(row);
    if (only && !another && shapeOf(only).kind === 'sentence') leaveOut(row, SENTENCE, false);
  }
}

/** Takes the numbers off cells such as "6. dog". Numbered columns all hold words. */
function unnumber(rows: readonly Row[], width: number): number[] {
  const sample = sampleOf(rows);
  const isNumbered = (cell: string): boolean => ![cell, ''].includes(withoutMarker(cell));
  const numbered = Array.from({ length: width }, (_, column) => column).filter(
    (column) => share(cellsIn(sample, column), isNumbered) >= SHARE.nearlyAll,
  );
  for (const row of numbered.length > 0 ? rows : []) {
    row.numbers = row.cells.map(numberOn);
    row.cells = row.cells.map((cell, column) =>
      numbered.includes(column) ? withoutMarker(cell) : cell,
    );
  }
  return numbered;
}

/** Cells beyond a clue that usually ends its row are that clue, split at its own punctuation. */
function rejoinClues(
  rows: readonly Row[],
  uses: Use[],
  named: number,
  joint: string,
  report: Report,
): void {
  const clue = uses.indexOf('clue');
  const end = clue + 1;
  const endsRows =
    named > 0
      ? named === end
      : share(sampleOf(rows), ({ cells }) => cells.length <= end) >= SHARE.many;
  if (clue < 0 || uses.slice(end).some(Boolean) || !endsRows) return;
  for (const row of rows) {
    if (row.cells.length <= end) continue;
    const pieces = row.cells.slice(clue).filter((cell) => cell !== '');
    if (pieces.length > 1) report.assume(message('assumed.longClues'));
    row.cells = [...row.cells.slice(0, clue), pieces.join(joint)];
  }
}

function explain(uses: Use[], labels: Showable[], rows: readonly Row[], report: Report): void {
  if (uses.filter((use) => use === 'word').length > 1)
    return report.assume(message('assumed.everyColumn'));
  const named = [
    ['word', 'assumed.words'],
    ['clue', 'assumed.clues'],
    ['category', 'assumed.categories'],
  ] as const;
  for (const [use, id] of named) {
    const column = labels[uses.indexOf(use)];
    if (column) report.assume(message(id, { column }));
  }
  const unused = labels.filter(
    (_, column) => !uses[column] && rows.some(({ cells }) => cells[column]),
  );
  const columns = unused.map((text) => message('common.quoted', { text }));
  if (columns.length > 0) report.assume(message('assumed.unused', { columns }));
}

/** Works out which rows of a grid hold words, and what each column is for. */
export function tableOfGrid(grid: Grid, report: Report, guesses = true): Table {
  const rows = grid.rows.filter(({ cells }) => cells.some(Boolean));
  const headings = guesses ? markTop({ ...grid, rows }, report) : (grid.names ?? []);
  if (guesses && !grid.names) markRemarks(keptOf(rows));
  const body = keptOf(rows);
  const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const width = Math.min(MAX_COLUMNS, Math.max(widest, headings.length));
  if (widest > MAX_COLUMNS) {
    report.warning = message('preview.tooWide', { most: MAX_COLUMNS });
  }
  const names = Array.from({ length: width }, (_, column) => headings[column] ?? '');
  const labels =
    grid.labels ?? names.map((name, column) => shortened(name, 40) || unnamedColumn(column));
  const numbered = grid.names || width === 1 ? [] : unnumber(body, width);
  const known =
    numbered.length > 1
      ? names.map((_, at): Use => (numbered.includes(at) ? 'word' : null))
      : grid.uses;
  const uses = guesses
    ? guessUses(body, names, known ?? [])
    : names.map((_, at) => grid.uses?.[at] ?? (at === 0 ? 'word' : null));
  if (grid.joint) rejoinClues(body, uses, headings.length, grid.joint, report);
  if (width > 1 && !grid.isExact) explain(uses, labels, body, report);
  return { rows, names, labels, uses, isExact: grid.isExact };
}

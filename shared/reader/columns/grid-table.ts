import { message, type Message, type Showable } from '../../base/message';
import { shortened } from '../../base/text';
import { MAX_COLUMNS, MAX_WORD_LENGTH } from '../../words/limits';
import type { Use } from '../corrections';
import { TITLE } from '../lines/headings';
import { numberOn, withoutMarker } from '../lines/markers';
import { WORD_CLASS } from '../lines/wording';
import { quoted, type Report } from '../report';
import { sampleOf, share } from '../sampling';
import { filledCells, keptOf, leaveOut, type Grid, type Row, type Table } from '../source';
import { SHARE } from '../thresholds';
import { guessUses } from './guess-columns';
import { isHeader, titleRowCount } from './header';

const AFTER_A_WORD = new RegExp(
  String.raw`(?<=\p{L}{2}|\p{M})(?: ?[•*†‡★☆✓✔¹²³⁴-⁹]+| ?\[\d+\]|,? \(?${WORD_CLASS}\)?)$`,
  'u',
);

export function unnamedColumn(index: number): Message {
  return message('column.unnamed', { number: index + 1 });
}

/** Marks the titles and the header, and gives the columns' names. */
function markTop({ rows, names, hasHeader }: Grid, report: Report): string[] {
  if (names) return names;
  const kept = keptOf(rows);
  const titles = hasHeader === undefined ? titleRowCount(kept) : 0;
  for (const row of kept.slice(0, titles)) leaveOut(row, TITLE);
  const [first, below] = [kept[titles], kept.slice(titles + 1)];
  if (!first || !(hasHeader ?? isHeader(first, below))) return [];
  leaveOut(first, message('skipped.header'));
  first.isHeader = true;
  report.assume(
    message('assumed.header', { line: first.line, names: quoted(filledCells(first).join(', ')) }),
  );
  return first.cells;
}

/** Takes the numbers off cells such as "6. dog", and says which columns had them. */
function unnumber(rows: readonly Row[], width: number): boolean[] {
  const sample = sampleOf(rows);
  const numbered = Array.from({ length: width }, (_, at) => {
    const isNumbered = ({ cells, numbers }: Row): boolean =>
      !!numbers?.[at] || ![cells[at], ''].includes(withoutMarker(cells[at] ?? ''));
    const filled = sample.filter(({ cells }) => cells[at]);
    return share(filled, isNumbered) >= SHARE.nearlyAll;
  });
  for (const row of numbered.includes(true) ? rows : []) {
    row.numbers = row.cells.map((cell, at) => row.numbers?.[at] ?? numberOn(cell));
    row.cells = row.cells.map((cell, at) => (numbered[at] ? withoutMarker(cell) : cell));
  }
  return numbered;
}

/** Trims "lantern •" and "nuage n.m.". */
function trimWords(rows: readonly Row[], column: number, report: Report): void {
  for (const row of rows) {
    const word = row.cells[column] ?? '';
    if (word.length > MAX_WORD_LENGTH || !AFTER_A_WORD.test(word)) continue;
    row.cells = row.cells.with(column, word.replace(AFTER_A_WORD, ''));
    report.assume(message('assumed.marks'));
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
  const uses = guesses
    ? guessUses({ ...grid, rows: body }, names, numbered)
    : names.map((_, at) => grid.uses?.[at] ?? (at === 0 ? 'word' : null));
  const table = { ...grid, rows, names, labels, uses };
  if (grid.isExact) return table;
  if (guesses) uses.forEach((use, column) => use === 'word' && trimWords(body, column, report));
  if (width > 1) explain(uses, labels, body, report);
  return table;
}

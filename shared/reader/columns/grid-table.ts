import { message, type Message, type Showable } from '../../base/message';
import { shortened } from '../../base/text';
import { MAX_COLUMNS, MAX_WORD_LENGTH } from '../../words/limits';
import type { Use } from '../corrections';
import { TITLE } from '../lines/headings';
import { numberOn, withoutMarker } from '../lines/markers';
import { SENTENCE } from '../lines/prose';
import { shapeOf } from '../lines/shapes';
import { WORD_CLASS } from '../lines/wording';
import { quoted, type Report } from '../report';
import { sampleOf, share } from '../sampling';
import { filledCells, leaveOut, type Grid, type Row, type Table } from '../source';
import { FEWEST_IN_A_LIST, SHARE } from '../thresholds';
import { guessUses } from './guess-columns';
import { isHeader, titleRowCount } from './header';

const AFTER_A_WORD = new RegExp(
  String.raw`(?<=\p{L}{2}|\p{M})(?: ?[•*†‡★☆✓✔¹²³⁴-⁹]+| ?\[\d+\]|,? \(?${WORD_CLASS}\)?)$`,
  'u',
);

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

/** Takes the numbers off cells such as "6. dog", and says which columns had them. */
function unnumber(rows: readonly Row[], width: number): boolean[] {
  const sample = sampleOf(rows);
  const numbered = Array.from({ length: width }, (_, at) => {
    const isNumbered = ({ cells, numbers }: Row): boolean =>
      !!numbers?.[at] || ![cells[at], ''].includes(withoutMarker(cells[at] ?? ''));
    return (
      share(
        sample.filter(({ cells }) => cells[at]),
        isNumbered,
      ) >= SHARE.nearlyAll
    );
  });
  for (const row of numbered.includes(true) ? rows : []) {
    row.numbers = row.cells.map((cell, at) => row.numbers?.[at] ?? numberOn(cell));
    row.cells = row.cells.map((cell, at) => (numbered[at] ? withoutMarker(cell) : cell));
  }
  return numbered;
}

/** Trims "lantern •" and "nuage n.m.", and leaves out lines such as "Example: …" that come between the words. */
function cleanWords(rows: readonly Row[], column: number, report: Report): void {
  const labelled = new Map<string, Row[]>();
  rows.forEach((row, at) => {
    const word = row.cells[column] ?? '';
    if (word.length <= MAX_WORD_LENGTH && AFTER_A_WORD.test(word)) {
      row.cells = row.cells.with(column, word.replace(AFTER_A_WORD, ''));
      report.assume(message('assumed.marks'));
    }
    if (!word || !row.cells[column + 1] || word === rows[at - 1]?.cells[column]) return;
    if (!labelled.get(word)?.push(row)) labelled.set(word, [row]);
  });
  for (const alike of labelled.values()) {
    const isLabel =
      new Set(alike.map(({ source }) => source)).size >=
      Math.max(FEWEST_IN_A_LIST, SHARE.many * rows.length);
    if (isLabel) for (const row of alike) leaveOut(row, message('skipped.label'), false);
  }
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
  const uses = guesses
    ? guessUses({ ...grid, rows: body }, names, numbered)
    : names.map((_, at) => grid.uses?.[at] ?? (at === 0 ? 'word' : null));
  if (grid.joint) rejoinClues(body, uses, headings.length, grid.joint, report);
  const table = { ...grid, rows, names, labels, uses };
  if (grid.isExact) return table;
  if (guesses) uses.forEach((use, column) => use === 'word' && cleanWords(body, column, report));
  if (width > 1) explain(uses, labels, body, report);
  return table;
}

import { message } from '../base/message';
import { shortened } from '../base/text';
import { MAX_COLUMNS, MAX_NAME_LENGTH } from '../words/limits';
import { spellingsOf } from '../words/marking';
import type { Entry } from '../words/types';
import { splitClue } from './clue';
import type { Found } from './collect';
import { roleOf } from './columns/column-names';
import { inTeachersOrder } from './columns/order';
import { eitherAt, isTicked, ticksOf, usesOf, type Corrections, type Use } from './corrections';
import { isWholeLine, type TaughtTable } from './lessons/taught';
import { wordsInRun } from './lines/runs';
import { runIn } from './lines/shapes';
import { wordsIn } from './lines/two-words';
import type { Report } from './report';
import type { Row, Section, Table } from './source';

const UNNAMED_SHEET = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|arkusz|лист) ?\d*$/i;

interface Taken extends Found {
  place: Row;
  column: number;
  section: Section | undefined;
}

/** Several columns of words, each under a name such as "Week 1", are categories. */
function sectionsOfColumns(names: string[], uses: Use[]): (Section | undefined)[] {
  if (uses.filter((use) => use === 'word').length < 2) return [];
  return names.map((name) =>
    name && (!roleOf(name) || /\d/.test(name)) ? { name, isCertain: true } : undefined,
  );
}

function wordsInCell(cell: string, { isExact }: Table, isEither: boolean | undefined): string[] {
  if (isEither !== undefined && cell.includes('/')) return isEither ? [cell] : spellingsOf(cell);
  return isExact ? [cell] : wordsIn(cell);
}

function detailsIn(cells: string[], uses: Use[], { isExact }: Table): Omit<Entry, 'word'> {
  const cell = (use: Use): string => cells[uses.indexOf(use)] ?? '';
  const [clue, picture, category] = [cell('clue'), cell('picture'), cell('category')];
  return { ...(isExact ? { clue, picture } : splitClue(`${picture} ${clue}`.trim())), category };
}

function editedCells(
  { rows }: Table,
  table: number,
  corrections: Corrections,
): Map<number, string[]> {
  const edited = new Map<number, string[]>();
  for (const { row, column, text } of corrections.edits?.filter((edit) => edit.table === table) ??
    []) {
    const cells = edited.get(row) ?? rows[row]?.cells ?? [];
    const length = Math.max(cells.length, Math.min(column + 1, MAX_COLUMNS));
    edited.set(
      row,
      Array.from({ length }, (_, at) => (at === column ? text.trim() : (cells[at] ?? ''))),
    );
  }
  return edited;
}

function withHeadingsAsCategories(taken: Taken[], report: Report): Found[] {
  const isDivided = taken.some(({ section }) => section !== taken[0]?.section);
  for (const found of taken) {
    const { section } = found;
    if (found.category || !section?.name || !(section.isCertain || isDivided)) continue;
    found.category = section.isCertain ? section.name : shortened(section.name, MAX_NAME_LENGTH);
    if (!section.isCertain) report.assume(message('assumed.headings'));
  }
  return taken;
}

/** What one table's ticked rows give. */
function takenFrom(
  table: TaughtTable,
  at: number,
  corrections: Corrections,
  report: Report,
): Taken[] {
  const { name, rows } = table;
  const [ticks, uses] = [ticksOf(corrections, at), usesOf(corrections, at, table.uses)];
  const edited = editedCells(table, at, corrections);
  const wordColumns = uses.flatMap((use, column) => (use === 'word' ? column : []));
  const isHeaderTaken = rows.some((row, index) => row.isHeader && isTicked(row, index, ticks));
  const sections = sectionsOfColumns(isHeaderTaken ? [] : table.names, uses);
  const sheet = name ? { name: UNNAMED_SHEET.test(name) ? '' : name, isCertain: false } : undefined;
  const taken: Taken[] = [];
  rows.forEach((row, index) => {
    if (!isTicked(row, index, ticks)) {
      if (row.leftOut && !table.leftOut && !isExpected(row)) report.skip(row, row.leftOut);
      return;
    }
    const [before, cells] = [taken.length, edited.get(index) ?? row.cells];
    const isEither = eitherAt(corrections, at, index) ?? row.isEither;
    // A line that was taken back has no columns, but may be several words with commas between.
    const isWhole = isWholeLine(row);
    const columns = isWhole ? [row.cells.findIndex(Boolean)] : wordColumns;
    const details = cells.length > 1 && !isWhole ? detailsIn(cells, uses, table) : undefined;
    for (const column of columns) {
      const cell = cells[column];
      if (!cell) continue;
      const section = sections[column] ?? row.section ?? sheet;
      const quote = columns.length > 1 ? cell : undefined;
      const run = isWhole && runIn(cell, 2);
      for (const word of run ? wordsInRun(run, cell) : wordsInCell(cell, table, isEither))
        taken.push({ place: row, column, word, section, quote, ...details });
    }
    if (taken.length === before) report.skip(row, message('skipped.noWord'));
  });
  return inTeachersOrder(taken, table);
}

/** The words of the ticked rows, with the player's corrections made. */
export function gather(
  tables: readonly TaughtTable[],
  corrections: Corrections,
  report: Report,
): Found[] {
  const all = tables.flatMap((table, at) => takenFrom(table, at, corrections, report));
  return withHeadingsAsCategories(all, report);
}

/** A header or a [category] is part of the list's form, and nothing is lost with it. */
function isExpected({ isHeader, isHeading, section }: Row): boolean {
  return Boolean(isHeader || (isHeading && section?.isCertain));
}

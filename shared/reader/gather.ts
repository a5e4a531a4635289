import { message } from '../base/message';
import { shortened } from '../base/text';
import { MAX_COLUMNS, MAX_NAME_LENGTH } from '../words/limits';
import { spellingsOf } from '../words/marking';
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

/** What one table's ticked rows give. */
class TableWords {
  readonly #words: number[];
  readonly #columnSections: (Section | undefined)[];
  readonly #sheet: Section | undefined;

  constructor(
    private readonly table: Table,
    private readonly uses: Use[],
    names: string[],
  ) {
    this.#words = uses.flatMap((use, column) => (use === 'word' ? column : []));
    this.#columnSections = names.map((name) =>
      this.#words.length > 1 && name && (!roleOf(name) || /\d/.test(name))
        ? { name, isCertain: true }
        : undefined,
    );
    const { name } = table;
    if (name) this.#sheet = { name: UNNAMED_SHEET.test(name) ? '' : name, isCertain: false };
  }

  addTo(taken: Taken[], row: Row, cells: string[], isEither?: boolean): void {
    const cell = (use: Use): string => cells[this.uses.indexOf(use)] ?? '';
    // A line that was taken back has no columns, but may be several words with commas between.
    const isWhole = isWholeLine(row);
    const columns = isWhole ? [row.cells.findIndex(Boolean)] : this.#words;
    const details = cells.length > 1 && !isWhole ? this.#detailsFrom(cell) : undefined;
    for (const column of columns) {
      const word = cells[column];
      const section = this.#columnSections[column] ?? row.section ?? this.#sheet;
      const quote = columns.length > 1 ? word : undefined;
      const run = isWhole && word ? runIn(word, 2) : undefined;
      if (!word) continue;
      const words = run ? wordsInRun(run, word) : this.#wordsIn(word, isEither);
      for (const one of words)
        taken.push({ place: row, column, word: one, section, quote, ...details });
    }
  }

  #wordsIn(cell: string, isEither: boolean | undefined): string[] {
    if (isEither !== undefined && cell.includes('/')) return isEither ? [cell] : spellingsOf(cell);
    return this.table.isExact ? [cell] : wordsIn(cell);
  }

  #detailsFrom(cell: (use: Use) => string): Pick<Found, 'clue' | 'picture' | 'category'> {
    const hint = this.table.isExact
      ? { clue: cell('clue'), picture: cell('picture') }
      : splitClue(`${cell('picture')} ${cell('clue')}`.trim());
    return { ...hint, category: cell('category') };
  }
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

/** The words of the ticked rows, with the player's corrections made. */
export function gather(
  tables: readonly TaughtTable[],
  corrections: Corrections,
  report: Report,
): Found[] {
  const all = tables.flatMap((table, place) => {
    const taken: Taken[] = [];
    const ticks = ticksOf(corrections, place);
    const edited = editedCells(table, place, corrections);
    const isHeaderTaken = table.rows.some((row, at) => row.isHeader && isTicked(row, at, ticks));
    const uses = usesOf(corrections, place, table.uses);
    const words = new TableWords(table, uses, isHeaderTaken ? [] : table.names);
    table.rows.forEach((row, index) => {
      const before = taken.length;
      if (isTicked(row, index, ticks)) {
        words.addTo(
          taken,
          row,
          edited.get(index) ?? row.cells,
          eitherAt(corrections, place, index) ?? row.isEither,
        );
        if (taken.length === before) report.skip(row, message('skipped.noWord'));
      } else if (row.leftOut && !table.leftOut && !isExpected(row)) report.skip(row, row.leftOut);
    });
    return inTeachersOrder(taken, table);
  });
  return withHeadingsAsCategories(all, report);
}

/** A header or a [category] is part of the list's form, and nothing is lost with it. */
function isExpected({ isHeader, isHeading, section }: Row): boolean {
  return Boolean(isHeader || (isHeading && section?.isCertain));
}

import type { Message, Showable } from '../base/message';
import { shortened } from '../base/text';
import type { Handout } from '../words/handout';
import { MAX_CLUE_LENGTH, MAX_PREVIEW_ROWS } from '../words/limits';
import type { Corrected } from './correct';
import type { Corrections, Encoding, Lesson, RowGuess, Separator, Use } from './corrections';
import { textOf } from './lessons/shape';
import { eitherOf, type TaughtTable } from './lessons/taught';
import type { Report } from './report';
import type { Place, Row } from './source';

export interface PreviewRow extends RowGuess {
  /** Its place in the table. */
  index: number;
  line: number;
  cells: string[];
  /** The whole line, for one that the reader left out. */
  text?: string;
  /** Why the reader left it out, before any correction. */
  leftOut?: Message;
  /** For a word with a slash: whether it is one word, spelt either way. */
  isEither?: boolean;
  /** The offer would change it, or else a lesson has. */
  mark?: 'offered' | 'taught';
  /** Why it gave no word, or not all of its words, although it is ticked. */
  fault?: Message;
  /** For a heading, the last row of its section. */
  sectionEnd?: number;
}

export interface PreviewTable {
  name?: string;
  leftOut?: Message;
  /** Only the columns that have something in them. */
  columns: { index: number; label: Showable }[];
  /** As the reader guessed them. */
  uses: Use[];
  /** In a long file, the first rows and those that were left out. */
  rows: PreviewRow[];
  size: number;
}

/** What reading a file found. */
export interface ReadPreview {
  /** Nothing was guessed or left out, exact repeats aside, so there is no need to show this. */
  plain: boolean;
  size: number;
  categories: number;
  tables: PreviewTable[];
  /** One sentence on the repeats that were merged, for when the preview is not shown. */
  repeatsNotice: Message | null;
  warning: Message | null;
  /** Why this reading cannot be kept, though corrections may give one that can. */
  problem: Message | null;
  /** Absent where a parent has to be asked. */
  language?: string;
  /** The last correction, for the others like it. */
  offer?: { lesson: Lesson; count: number; examples: string[] };
  /** Names a word that looks odd, until anything is corrected. */
  odd?: Message;
  /** How many rows lessons have put right. */
  taughtCount: number;
  /** Absent where it does not apply, as for a document or pasted text. */
  encoding?: Encoding;
  separator?: Separator;
}

export interface Preview extends ReadPreview {
  name: string;
  /** The family has a list from this very file. */
  alreadyKept: boolean;
  corrections: Corrections;
  /** It was saved from Spelling, for another family. */
  handout?: Handout;
}

/** Every sheet shows at least this many rows, however long those before it are. */
const FEWEST_ROWS = 20;
const EXAMPLES = 2;
const LONGEST_EXAMPLE = 24;
const MOST_TABLES = 100;
const MOST_CELLS = 10 * MAX_PREVIEW_ROWS;

function sectionEnd(rows: readonly Row[], heading: number): number | undefined {
  let end = heading;
  while (rows[end + 1]?.section === rows[heading]?.section && !rows[end + 1]?.isHeading) end += 1;
  return end > heading ? end : undefined;
}

function previewOfTable(
  table: TaughtTable,
  room: number,
  faults: Map<Place, Message>,
  marks: Map<Place, PreviewRow['mark']>,
): PreviewTable {
  const { name, leftOut, labels, uses } = table;
  const most = Math.max(FEWEST_ROWS, Math.min(room, MOST_CELLS / uses.length));
  const rows: PreviewRow[] = [];
  for (let index = 0; index < table.rows.length && rows.length < 2 * most; index += 1) {
    const row = table.rows[index];
    const stands = row && !leftOut && (row.leftOut ?? faults.get(row) ?? marks.get(row));
    if (!row || (index >= most && !stands)) continue;
    const fault = faults.get(row);
    rows.push({
      index,
      line: row.line,
      cells: row.cells.slice(0, uses.length).map((cell) => shortened(cell, MAX_CLUE_LENGTH)),
      text: row.leftOut && shortened(row.source.trim(), MAX_CLUE_LENGTH),
      leftOut: row.leftOut,
      isFrame: row.isFrame,
      taught: row.taught,
      isEither: eitherOf(row, uses),
      mark: marks.get(row),
      fault: fault === row.leftOut ? undefined : fault,
      sectionEnd: row.isHeading ? sectionEnd(table.rows, index) : undefined,
    });
  }
  const isFilled = (index: number): boolean =>
    uses[index] === 'word' || rows.some(({ cells, isFrame }) => !isFrame && cells[index]);
  const columns = labels
    .map((label, index) => ({ index, label }))
    .filter(({ index }) => isFilled(index));
  return { name, leftOut, columns, uses, rows, size: table.rows.length };
}

export function previewOf(
  { tables, list, offer, taughtRows = [] }: Omit<Corrected, 'report'>,
  report: Report,
): ReadPreview {
  const faults = new Map(report.skipped.map(({ place, reason }) => [place, reason]));
  const marks = new Map<Place, PreviewRow['mark']>(taughtRows.map((row) => [row, 'taught']));
  for (const row of offer?.rows ?? []) marks.set(row, 'offered');
  const examples = offer?.rows
    .slice(0, EXAMPLES)
    .map((row) => shortened(textOf(row), LONGEST_EXAMPLE));
  const entries = list.ok ? list.value.entries : [];
  const categories = new Set<string>();
  for (const { category } of entries) if (category) categories.add(category);
  let room = MAX_PREVIEW_ROWS;
  return {
    plain: list.ok && report.assumptions.length + report.leftOutCount === 0 && !report.warning,
    size: entries.length,
    categories: categories.size,
    tables: tables.slice(0, MOST_TABLES).map((table) => {
      const shown = previewOfTable(table, room, faults, marks);
      room -= shown.rows.length;
      return shown;
    }),
    repeatsNotice: report.repeatsNotice,
    warning: report.warning,
    problem: list.ok ? null : list.problem,
    language: list.ok && !list.value.choices ? list.value.language : undefined,
    offer:
      offer && examples?.length
        ? { lesson: offer.lesson, count: offer.rows.length, examples }
        : undefined,
    taughtCount: taughtRows.length,
    separator: tables.find(({ separator }) => separator)?.separator,
  };
}

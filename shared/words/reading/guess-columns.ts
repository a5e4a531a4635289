import { MAX_WORD_LENGTH } from '../limits';
import type { ReadOptions } from '../read-options';
import { hasLetter } from '../spelling';
import type { Row } from './cells';
import { splitClue } from './clue';
import { roleOf, type Role } from './column-names';
import { cellsIn, filledCells, isSeries } from './header';
import { sampleOf, share, wordCount } from './lines';

export type Columns = Required<
  Pick<ReadOptions, 'wordColumn' | 'clueColumn' | 'categoryColumn'>
> & {
  pictureColumn: number | null;
};

const LANGUAGE =
  /^(?:english|spanish|french|german|italian|latin|español|inglés|français|anglais|deutsch|englisch)$/i;
/** Row labels such as "A1" and "w-003", dates, and ticks. */
const LABEL = /^(?:\p{L}{0,4}[-_ ]?\d[\d\s.,/:ET+Z-]*|true|false)$/iu;

interface Column {
  index: number;
  role: Role | undefined;
  isText: boolean;
  isPictures: boolean;
  /** The same few values come again and again, as categories do. */
  repeats: boolean;
  isShort: boolean;
  isSingleWords: boolean;
  meanLength: number;
}

function describe(index: number, name: string, rows: readonly Row[]): Column {
  const cells = cellsIn(rows, index);
  const distinct = new Set(cells).size;
  const isConstant = cells.length >= 3 && distinct === 1;
  return {
    index,
    role: roleOf(name),
    isText: !isConstant && share(cells, (cell) => hasLetter(cell) && !LABEL.test(cell)) >= 0.5,
    isPictures: share(cells, (cell) => splitClue(cell).clue === '') >= 0.75,
    repeats: cells.length >= 3 && distinct <= cells.length * 0.6,
    isShort: share(cells, (cell) => wordCount(cell) <= 2 && cell.length <= MAX_WORD_LENGTH) >= 0.8,
    isSingleWords: share(cells, (cell) => wordCount(cell) === 1) >= 0.5,
    meanLength: cells.reduce((sum, cell) => sum + cell.length, 0) / (cells.length || 1),
  };
}

function everyColumnHasWords(text: Column[], names: string[], rows: readonly Row[]): boolean {
  if (text.length < 2) return false;
  const headings = text.flatMap(({ index }) => names[index] || []);
  if (isSeries(headings) || (text.every(({ role }) => role === 'word') && headings.length > 1)) {
    return true;
  }
  if (text.some(({ role }) => role) || headings.some((name) => LANGUAGE.test(name))) return false;
  if (rows.length === 1 && rows.every((row) => filledCells(row).length > 2)) return true;
  if (!text.every((column) => column.isSingleWords && !column.repeats)) return false;
  // Two bare columns are more often a word and its translation than two lists.
  return text.length > 2 || headings.length > 0 || rows.length === 1;
}

function likeliestWords(text: readonly Column[]): Column | undefined {
  const unnamed = text.filter(({ role }) => role === undefined);
  const varied = unnamed.filter(({ repeats }) => !repeats);
  const shortest = Math.min(...varied.map(({ meanLength }) => meanLength));
  return (
    varied.find(({ isShort, meanLength }) => isShort || meanLength <= 1.5 * shortest) ??
    unnamed[0] ??
    text[0]
  );
}

/** Fills in whatever `chosen` leaves open. `names` has one item for each column. */
export function guessColumns(
  allRows: readonly Row[],
  names: string[],
  chosen: ReadOptions,
): Columns {
  const rows = sampleOf(allRows);
  const columns = names.map((name, index) => describe(index, name, rows));
  const text = columns.filter(({ isText, role }) => isText && role !== 'other');
  const wordColumn =
    chosen.wordColumn ??
    (everyColumnHasWords(text, names, rows)
      ? 'all'
      : ((columns.find(({ role }) => role === 'word') ?? likeliestWords(text))?.index ?? 0));
  if (wordColumn === 'all') {
    return { wordColumn, clueColumn: null, categoryColumn: null, pictureColumn: null };
  }

  const taken = new Set([wordColumn, chosen.clueColumn, chosen.categoryColumn]);
  const take = (role: Role, fits: (column: Column) => boolean): number | null => {
    const free = columns.filter(({ index }) => !taken.has(index));
    const fitting = free.filter((column) => !column.role && fits(column));
    const [longest] = fitting.sort((a, b) => b.meanLength - a.meanLength);
    const { index = null } = free.find((column) => column.role === role) ?? longest ?? {};
    taken.add(index);
    return index;
  };
  const {
    categoryColumn = take(
      'category',
      (column) => column.isText && column.repeats && column.isShort,
    ),
    clueColumn = take('clue', (column) => column.isText),
  } = chosen;
  const pictureColumn = take('picture', (column) => column.isPictures);
  return { wordColumn, clueColumn, categoryColumn, pictureColumn };
}

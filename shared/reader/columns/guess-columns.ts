import { MAX_WORD_LENGTH } from '../../words/limits';
import { hasLetter } from '../../words/spelling';
import type { Use } from '../corrections';
import { isOneWord, mainScriptOf, sampleOf, share, wordCount } from '../sampling';
import { cellsIn, filledCells, type Grid, type Row } from '../source';
import { DISTINCT_IN_CATEGORIES, FEWEST_IN_A_LIST, SHARE, WORDS } from '../thresholds';
import { isLanguageName, roleOf, type Role } from './column-names';

interface Column {
  index: number;
  name: string;
  role: Role | undefined;
  isText: boolean;
  /** The same few values come again and again, as categories do. */
  repeats: boolean;
  isShort: boolean;
  isSingleWords: boolean;
  /** Sentences with a gap for the word, or sums such as "hop + ing". */
  hasGaps: boolean;
  script: string | undefined;
}

function describe(index: number, name: string, cells: string[]): Column {
  const isShort = (cell: string): boolean =>
    wordCount(cell) <= WORDS.entry && cell.length <= MAX_WORD_LENGTH;
  return {
    index,
    name,
    role: roleOf(name),
    isText: share(cells, hasLetter) >= SHARE.half,
    repeats:
      cells.length >= FEWEST_IN_A_LIST &&
      new Set(cells).size <= cells.length * DISTINCT_IN_CATEGORIES,
    isShort: share(cells, isShort) >= SHARE.nearlyAll,
    isSingleWords: share(cells, isOneWord) >= SHARE.half,
    hasGaps: share(cells, (cell) => /__| \+ /.test(cell)) >= SHARE.half,
    script: mainScriptOf(cells),
  };
}

/** "hop" and "hopping". */
function isFormOf(row: Row): boolean {
  const [word = '', form = ''] = filledCells(row).slice(-2);
  return (
    form.length > word.length &&
    form.startsWith(word.slice(0, Math.max(2, word.length - 1))) &&
    isOneWord(form)
  );
}

function everyColumnHasWords(
  text: Column[],
  { rows, isSideBySide }: Grid,
  numbered: boolean[],
): boolean {
  const headings = text.flatMap(({ name }) => name || []);
  const roles = text.flatMap(({ role }) => role ?? []);
  const areTranslations =
    new Set(text.map(({ script }) => script)).size > 1 || headings.some(isLanguageName);
  if (text.length < 2 || areTranslations) return false;
  if (text.every(({ index }) => numbered[index])) return true;
  if (roles.length > 0)
    return (
      roles.length > 1 &&
      roles.every((role) => role === 'word') &&
      text.every(({ isShort, role }) => isShort || role)
    );
  if (!text.every((column) => column.isSingleWords && !column.repeats)) return false;
  // Two bare columns are more often a word and its translation than two lists.
  const areLists = isSideBySide || headings.length > 0 || rows.length === 1;
  const pairs = rows.filter((row) => filledCells(row).length > 1);
  return text.length > 2 || areLists || share(pairs, isFormOf) >= SHARE.most;
}

function likeliestWords(text: readonly Column[]): Column | undefined {
  const unnamed = text.filter(({ role, hasGaps }) => role === undefined && !hasGaps);
  return unnamed.find(({ isShort, repeats }) => isShort && !repeats) ?? unnamed[0] ?? text[0];
}

/** Fills in whatever the grid leaves open. `names` and `numbered` have an item for each column. */
export function guessUses(grid: Grid, names: string[], numbered: boolean[]): Use[] {
  const [rows, known] = [sampleOf(grid.rows), grid.uses ?? []];
  const uses = names.map((_, index) => known[index] ?? null);
  const open = names
    .map((name, index) => ({ name, index, cells: cellsIn(rows, index) }))
    .filter(({ index, cells }) => known[index] === undefined && cells.length > 0)
    .map(({ index, name, cells }) => describe(index, name, cells));
  const text = open.filter(({ isText, role }) => isText && role !== 'other');
  if (!uses.includes('word')) {
    const likeliest = open.find(({ role }) => role === 'word') ?? likeliestWords(text) ?? open[0];
    const isEvery = everyColumnHasWords(text, { ...grid, rows }, numbered);
    for (const { index } of isEvery ? text : [likeliest ?? { index: 0 }]) uses[index] = 'word';
    if (isEvery) return uses;
  }

  const take = (use: Role & Use, fits?: (column: Column) => boolean): void => {
    const free = open.filter(({ index }) => !uses[index]);
    const column =
      free.find(({ role }) => role === use) ??
      free.find((one) => !one.role && one.isText && fits?.(one));
    if (column && !uses.includes(use)) uses[column.index] = use;
  };
  take('category', ({ repeats, isShort }) => repeats && isShort);
  take('clue', ({ repeats }) => text.length <= 2 || !repeats);
  take('picture');
  return uses;
}

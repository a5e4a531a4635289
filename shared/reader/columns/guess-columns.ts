import { MAX_WORD_LENGTH } from '../../words/limits';
import { hasLetter } from '../../words/spelling';
import { splitClue } from '../clue';
import type { Use } from '../corrections';
import { WORD_CLASS } from '../lines/wording';
import { isOneWord, sampleOf, scriptOf, share, wordCount } from '../sampling';
import { cellsIn, filledCells, type Grid, type Row } from '../source';
import { DISTINCT_IN_CATEGORIES, FEWEST_IN_A_LIST, SHARE, WORDS } from '../thresholds';
import { isLanguageName, roleOf, type Role } from './column-names';
import { isSeries } from './header';

/** Row labels such as "A1" and "w-003", dates, ticks and word classes. */
const LABEL = new RegExp(
  String.raw`^(?:\p{L}{0,4}[-_ ]?\d[\d\s.,/:ET+Z-]*|true|false|${WORD_CLASS})$`,
  'iu',
);

interface Column {
  index: number;
  name: string;
  role: Role | undefined;
  isText: boolean;
  isPictures: boolean;
  /** The same few values come again and again, as categories do. */
  repeats: boolean;
  isShort: boolean;
  isSingleWords: boolean;
  /** Sentences with a gap for the word, or sums such as "hop + ing". */
  hasGaps: boolean;
  meanLength: number;
  script: number | undefined;
}

function describe(index: number, name: string, cells: string[]): Column {
  const distinct = new Set(cells).size;
  const isEnough = cells.length >= FEWEST_IN_A_LIST;
  const isWords = share(cells, (cell) => hasLetter(cell) && !LABEL.test(cell)) >= SHARE.half;
  const isShort = (cell: string): boolean =>
    wordCount(cell) <= WORDS.entry && cell.length <= MAX_WORD_LENGTH;
  return {
    index,
    name,
    role: roleOf(name),
    isText: isWords && !(isEnough && distinct === 1),
    isPictures: share(cells, (cell) => splitClue(cell).clue === '') >= SHARE.nearlyAll,
    repeats: isEnough && distinct <= cells.length * DISTINCT_IN_CATEGORIES,
    isShort: share(cells, isShort) >= SHARE.nearlyAll,
    isSingleWords: share(cells, isOneWord) >= SHARE.half,
    hasGaps: share(cells, (cell) => /__| \+ /.test(cell)) >= SHARE.half,
    script: scriptOf(cells),
    meanLength: cells.reduce((sum, cell) => sum + cell.length, 0) / cells.length,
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
  if (isSeries(headings) || (roles.length > 1 && roles.every((role) => role === 'word'))) {
    return text.every(({ isShort, role }) => isShort || role === 'word');
  }
  if (roles.length > 0) return false;
  if (rows.length === 1 && text.length > 2) return true;
  if (!text.every((column) => column.isSingleWords && !column.repeats)) return false;
  // Two bare columns are more often a word and its translation than two lists.
  const areLists = isSideBySide || headings.length > 0 || rows.length === 1;
  return (
    text.length > 2 ||
    areLists ||
    share(
      rows.filter((row) => filledCells(row).length > 1),
      isFormOf,
    ) >= SHARE.most
  );
}

function likeliestWords(text: readonly Column[]): Column | undefined {
  const unnamed = text.filter(({ role, hasGaps }) => role === undefined && !hasGaps);
  const varied = unnamed.filter(({ repeats }) => !repeats);
  const shortest = Math.min(...varied.map(({ meanLength }) => meanLength));
  const isNearlyShortest = ({ meanLength }: Column): boolean => meanLength <= 1.5 * shortest;
  return (
    varied.find((column) => column.isShort || isNearlyShortest(column)) ?? unnamed[0] ?? text[0]
  );
}

/** An example sentence that has the word in it is no clue. */
function givesAway(rows: readonly Row[], word: number, clue: number): boolean {
  const hasWord = ({ cells }: Row): boolean => {
    const [answer = '', text = ''] = [cells[word], cells[clue]].map((cell) => cell?.toLowerCase());
    return answer !== '' && text.split(/\P{L}+/u).includes(answer);
  };
  return share(rows, hasWord) >= SHARE.half;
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

  const take = (use: Role & Use, fits: (column: Column) => boolean): void => {
    const free = open.filter(({ index }) => !uses[index]);
    const fitting = free.filter((column) => !column.role && fits(column));
    const [longest] = fitting.sort((a, b) => b.meanLength - a.meanLength);
    const column = free.find(({ role }) => role === use) ?? longest;
    if (column && !uses.includes(use)) uses[column.index] = use;
  };
  const word = uses.indexOf('word');
  take('category', (column) => column.isText && column.repeats && column.isShort);
  take(
    'clue',
    ({ isText, index, repeats }) =>
      isText && (text.length <= 2 || (!repeats && !givesAway(rows, word, index))),
  );
  take('picture', (column) => column.isPictures);
  return uses;
}

import { hasLetter } from '../../words/spelling';
import { sampleOf, share, wordCount } from '../sampling';
import { cellsIn, filledCells, type Row } from '../source';
import { MOST_TITLE_ROWS, SHARE, WORDS } from '../thresholds';
import { isLanguageName, roleOf } from './column-names';

export const LONE_HEADING =
  /^(?:words?|word ?list|wort|wörter|mots?|palabras?|parole|слова?|слово)$/iu;

/** "Week 1", "Week 2", "Week 3". */
export function isSeries(names: readonly string[]): boolean {
  const stems = new Set(names.map((name) => name.replace(/\d+|\b[A-Z]$/g, '#')));
  return names.length > 1 && stems.size === 1 && new Set(names).size > 1 && names.every(hasLetter);
}

function namesItsColumns(row: Row): boolean {
  const names = filledCells(row);
  if (names.length < 2 || names.some((name) => wordCount(name) > WORDS.columnName)) return false;
  const roles = new Set(names.flatMap((name) => roleOf(name) ?? []));
  const [, second = ''] = names;
  const isOverClues = names.length === 2 && roleOf(second) === 'clue' && wordCount(second) === 1;
  return (
    roles.size > 1 ||
    isOverClues ||
    names.some((name) => LONE_HEADING.test(name)) ||
    names.filter(isLanguageName).length > 1
  );
}

/** A heading in any language stands out from the cells below it. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const columns = row.cells
    .map((name, column) => ({ name, cells: cellsIn(below, column) }))
    .filter(({ name, cells }) => name !== '' && cells.length > 0);
  if (columns.length < 2 || columns.some(({ name }) => wordCount(name) > WORDS.columnName))
    return false;
  const isOver = (heading: RegExp, cell: RegExp): boolean =>
    columns.every(({ name }) => heading.test(name)) &&
    columns.some(({ cells }) => cells.every((one) => cell.test(one)));
  const isBold = ({ style = '' }: Row): boolean => style.includes('bold');
  return (
    isOver(/^#$|^\p{L}/u, /^\P{L}*$/u) ||
    (below.length > 1 && (isOver(/^\p{Lu}/u, /^\p{Ll}/u) || (isBold(row) && !below.some(isBold))))
  );
}

export function isHeader(row: Row, rowsBelow: readonly Row[]): boolean {
  const [names, below] = [filledCells(row), sampleOf(rowsBelow)];
  if (below.length === 0) return namesItsColumns(row);
  if (names.length > 1) return namesItsColumns(row) || isSeries(names) || standsOut(row, below);
  // In a list that is all capitals, as the DOS game's were, WORD is a word like any other.
  const allCapitals = [row, ...below].every(({ source }) => source === source.toUpperCase());
  return LONE_HEADING.test(names[0] ?? '') && !allCapitals;
}

/** How many rows stand above the table itself. They have fewer cells than it, or a gap below them. */
export function titleRowCount(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const widths = top.map((row) => filledCells(row).length);
  const followsGap = (at: number): boolean =>
    (top[at]?.line ?? 0) - (top[at - 1]?.line ?? Infinity) > 1;
  const named = top.findIndex(
    (row, at) =>
      namesItsColumns(row) &&
      (followsGap(at) || Math.max(0, ...widths.slice(0, at)) < (widths[at] ?? 0)),
  );
  if (named >= 0) return named;
  const start = widths.findIndex((width) => width > 1);
  const [first, below] = [top[start], sampleOf(rows.slice(start + 1))];
  if (!first || share(below, (row) => filledCells(row).length > 1) < SHARE.nearlyAll) return 0;
  const areTitles = top
    .slice(0, start)
    .every(({ source }) => wordCount(source) > (followsGap(start) ? 1 : 2));
  return areTitles || isHeader(first, below) ? start : 0;
}

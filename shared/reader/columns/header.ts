import { hasLetter } from '../../words/spelling';
import { sampleOf, share, wordCount } from '../sampling';
import { cellsIn, filledCells, type Row } from '../source';
import { MOST_TITLE_ROWS, SHARE, WORDS } from '../thresholds';
import { isLanguageName, roleOf } from './column-names';

const LONE_HEADING = /^(?:words?|word ?list|wort|wörter|mots?|palabras?|parole|слова?|слово)$/iu;

function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** "Week 1", "Week 2", "Week 3". */
export function isSeries(names: readonly string[]): boolean {
  const stems = new Set(names.map((name) => name.replace(/\d+|\b[A-Z]$/g, '#')));
  return names.length > 1 && stems.size === 1 && new Set(names).size > 1 && names.every(hasLetter);
}

function namesItsColumns(row: Row): boolean {
  const names = filledCells(row);
  const roles = names.map(roleOf).filter((role) => role !== undefined);
  if (names.length < 2 || names.some((name) => wordCount(name) > WORDS.columnName)) return false;
  if (new Set(roles).size >= 2) return true;
  const [, second = ''] = names;
  const overClues = roleOf(second) === 'clue' && wordCount(second) === 1;
  if (names.length === 2 && (overClues || roles.includes('word'))) return true;
  return names.some((name) => LONE_HEADING.test(name)) || names.filter(isLanguageName).length >= 2;
}

/** A heading in any language stands out from the cells below it. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const columns = row.cells
    .map((name, column) => ({ name, cells: cellsIn(below, column) }))
    .filter(({ name, cells }) => name !== '' && cells.length > 0);
  if (columns.length < 2 || columns.some(({ name }) => wordCount(name) > WORDS.columnName))
    return false;
  const overNumbers =
    columns.every(({ name }) => hasLetter(name) || name === '#') &&
    columns.some(({ cells }) => !cells.some(hasLetter));
  const overLowerCase =
    below.length >= 2 &&
    columns.every(({ name }) => isCapitalised(name)) &&
    columns.some(({ cells }) => cells.every((cell) => /^\p{Ll}/u.test(cell)));
  return overNumbers || overLowerCase;
}

export function isHeader(row: Row, rowsBelow: readonly Row[]): boolean {
  const names = filledCells(row);
  const below = sampleOf(rowsBelow);
  if (below.length === 0) return namesItsColumns(row);
  if (names.length > 1) return namesItsColumns(row) || isSeries(names) || standsOut(row, below);
  // In a list that is all capitals, as the DOS game's were, WORD is a word like any other.
  const allCapitals = [row, ...below].every(({ source }) => source === source.toUpperCase());
  return LONE_HEADING.test(names[0] ?? '') && !allCapitals;
}

/** How many rows stand above the table itself. */
export function titleRowCount(rows: readonly Row[]): number {
  const named = rows.slice(0, MOST_TITLE_ROWS).findIndex((row) => {
    const roles = filledCells(row).map(roleOf);
    const isNames = filledCells(row).every(
      (name) => wordCount(name) <= WORDS.columnName && !/[.?!]$/.test(name),
    );
    return (
      isNames &&
      roles.includes('word') &&
      roles.some((role) => role !== undefined && role !== 'word')
    );
  });
  return named >= 0 ? named : loneRowCount(rows);
}

/** How many rows at the top are titles, each alone in its row. */
function loneRowCount(rows: readonly Row[]): number {
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex((row) => filledCells(row).length > 1);
  const first = rows[start];
  if (!first || start === 0) return 0;
  const below = rows.slice(start + 1);
  if (
    share(sampleOf(below), (row) => filledCells(row).length > 1) < SHARE.nearlyAll &&
    !namesItsColumns(first)
  )
    return 0;
  const titles = rows.slice(0, start).flatMap(filledCells);
  const standsApart = first.line - (rows[start - 1]?.line ?? 0) > 1;
  const readLikeTitles = titles.every((title) => wordCount(title) > (standsApart ? 1 : 2));
  return readLikeTitles || isHeader(first, below) ? start : 0;
}

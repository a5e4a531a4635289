import { sampleOf, wordCount } from '../sampling';
import { cellsIn, filledCells, followsBlank, type Row } from '../source';
import { MOST_TITLE_ROWS, WORDS } from '../thresholds';
import { isLanguageName, roleOf } from './column-names';

export const LONE_HEADING =
  /^(?:words?|word ?list|wort|wörter|mots?|palabras?|parole|слова?|слово)$/iu;

function namesItsColumns(row: Row): boolean {
  const names = filledCells(row);
  if (names.length < 2 || names.some((name) => wordCount(name) > WORDS.columnName)) return false;
  const roles = new Set(names.flatMap((name) => roleOf(name) ?? []));
  return (
    roles.size > 1 ||
    names.some((name) => LONE_HEADING.test(name)) ||
    names.filter(isLanguageName).length > 1
  );
}

/** Headings in any language have capitals, where the cells below one of them have none. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const isName = (name: string): boolean =>
    /^\p{Lu}/u.test(name) && wordCount(name) <= WORDS.columnName;
  const isOverSmall = (name: string, column: number): boolean => {
    const cells = name ? cellsIn(below, column) : [];
    return cells.length > 1 && cells.every((cell) => /^\p{Ll}/u.test(cell));
  };
  return filledCells(row).every(isName) && row.cells.some(isOverSmall);
}

export function isHeader(row: Row, rowsBelow: readonly Row[]): boolean {
  const [names, below] = [filledCells(row), sampleOf(rowsBelow)];
  if (below.length === 0) return namesItsColumns(row);
  if (names.length > 1) return namesItsColumns(row) || standsOut(row, below);
  // In a list that is all capitals, as the DOS game's were, WORD is a word like any other.
  const allCapitals = [row, ...below].every(({ source }) => source === source.toUpperCase());
  return LONE_HEADING.test(names[0] ?? '') && !allCapitals;
}

/** How many rows stand above the header. They have fewer cells than it, or a gap below them. */
export function titleRowCount(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const widths = top.map((row) => filledCells(row).length);
  const named = top.findIndex(
    (row, at) =>
      namesItsColumns(row) &&
      (followsBlank(top, at) || Math.max(0, ...widths.slice(0, at)) < (widths[at] ?? 0)),
  );
  return Math.max(0, named);
}

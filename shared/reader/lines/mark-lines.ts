import { roleOf } from '../columns/column-names';
import type { Report } from '../report';
import { sampleOf, share, wordCount } from '../sampling';
import { rowOf, type Line, type Row } from '../source';
import { FEWEST_IN_A_LIST, MOST_TITLE_ROWS, SHARE, WORDS } from '../thresholds';
import { markHeadings, markTitles } from './headings';
import { markProse } from './prose';
import { splitRuns } from './runs';

/** Rows with a space after each comma would pass for sentences, but have a header or as many commas each. */
function areRows(lines: readonly Line[]): boolean {
  const rows = sampleOf(lines).map(({ line, text }) => rowOf(line, text.split(/[,;]\s/)));
  const width = rows.at(-1)?.cells.length ?? 0;
  const isRow = ({ cells }: Row): boolean =>
    cells.length === width && wordCount(cells[0] ?? '') <= WORDS.entry;
  const isEven = width > 1 && share(rows, isRow) >= SHARE.allButAFew;
  return (
    rows.length >= FEWEST_IN_A_LIST && (isEven || rows.slice(0, MOST_TITLE_ROWS).some(isHeader))
  );
}

function isHeader({ cells }: Row): boolean {
  return cells.length > 1 && cells.every(roleOf);
}

/** Marks the lines that are not words. `hasTable` means that they only stand around the list. */
export function markLines(
  lines: Line[],
  hasTable: boolean,
  mayHaveRuns: boolean,
  report: Report,
): Line[] {
  markHeadings(lines);
  const isLetter = (hasTable || !areRows(lines)) && markProse(lines, hasTable);
  markTitles(lines);
  return mayHaveRuns ? splitRuns(lines, isLetter, report) : lines;
}

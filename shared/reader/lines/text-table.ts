import { message } from '../../base/message';
import { isAToZ, tidy } from '../../words/spelling';
import { roleOf } from '../columns/column-names';
import type { Separator } from '../corrections';
import type { Report } from '../report';
import { keptOf, type Grid, type Line, type Row } from '../source';
import { ARROW, CLUE_MARKS, splitterFor } from './cells';
import { withCluesWhole } from './commas';
import { guessSeparator } from './separator';

/** People press Tab until the columns line up, where a program writes one for each cell. */
function areLinedUp(lines: readonly Line[]): boolean {
  const tabbed = lines.filter(({ text }) => /\S\t/.test(text));
  const widths = (gap: RegExp): number =>
    new Set(tabbed.map(({ text }) => text.split(gap).length)).size;
  return widths(/\t/) > widths(/\t+/);
}

function rowsOf(lines: readonly Line[], separator: Separator): Row[] {
  const split = splitterFor(separator);
  const gap = new RegExp(areLinedUp(lines) ? `\t[\t ]*|${ARROW.source}` : ARROW, 'g');
  const pieces = lines.map((line) => {
    const text = separator === 'tab' ? line.text.replace(gap, '\t') : line.text;
    return isAToZ(text) || line.leftOut ? [text] : split(text);
  });
  const cells = separator === 'comma' ? withCluesWhole(pieces) : pieces;
  const rows = lines.map((line, at): Row => ({ ...line, cells: cells[at]?.map(tidy) ?? [] }));
  if (separator !== 'space' || !rows.some(({ cells }) => cells.length > 2)) return rows;
  return rows.flatMap((row) => row.cells.map((word) => ({ ...row, source: word, cells: [word] })));
}

/** Splits lines into cells: a school sheet, Markdown, CSV. */
export function gridOfLines(lines: Line[], chosen: Separator | undefined, report: Report): Grid {
  const kept = keptOf(lines);
  const isMarkdownTable = kept.some(({ isItem, source }) => isItem && source.includes('|'));
  const separator = chosen ?? (isMarkdownTable ? 'bar' : guessSeparator(kept));
  if (separator !== 'none') report.assume(message('assumed.separator', { separator }));
  const grid: Grid = { rows: rowsOf(lines, separator), separator };
  if (isMarkdownTable && kept.some(({ source }) => source.trim().startsWith('|')))
    grid.hasHeader = true;
  if (!CLUE_MARKS[separator]) return grid;
  const [word = '', clue = ''] = grid.rows.find(({ leftOut }) => !leftOut)?.cells ?? [];
  const hasHeader = roleOf(word) === 'word' && roleOf(clue) === 'clue';
  return { ...grid, hasHeader, uses: ['word', 'clue'] };
}

import { message } from '../../base/message';
import { isAToZ, tidy } from '../../words/spelling';
import { roleOf } from '../columns/column-names';
import { tableOfGrid, unnamedColumn } from '../columns/grid-table';
import type { Separator } from '../corrections';
import type { Report } from '../report';
import type { Grid, Line, Row, Table, Text } from '../source';
import { CLUE_MARKS, splitterFor } from './cells';
import { guessSeparator, mayNeedSplitting } from './separator';
import { isBareList } from './shapes';

const JOINTS: Partial<Record<Separator, string>> = { comma: ', ', semicolon: '; ', gap: ' ' };

/** What the separator itself says about the columns. */
function knownFor(separator: Separator, rows: readonly Row[]): Pick<Grid, 'uses' | 'hasHeader'> {
  if (CLUE_MARKS[separator]) {
    const [word = '', clue = ''] = rows[0]?.cells ?? [];
    return {
      hasHeader: roleOf(word) === 'word' && roleOf(clue) === 'clue',
      uses: ['word', 'clue'],
    };
  }
  return {};
}

function rowsOf(lines: readonly Line[], separator: Separator): Row[] {
  const split = splitterFor(separator);
  const rows = lines.map((line): Row => {
    const { text, leftOut } = line;
    return { ...line, cells: isAToZ(text) || leftOut ? [tidy(text)] : split(text).map(tidy) };
  });
  const isRunOfWords = separator === 'space' && rows.some(({ cells }) => cells.length > 2);
  if (!isRunOfWords) return rows;
  return rows.flatMap((row) => row.cells.map((word) => ({ ...row, source: word, cells: [word] })));
}

function bareTable(lines: readonly Line[]): Table {
  const rows = lines.map(({ line, source, style }) => ({ line, source, style, cells: [source] }));
  return { rows, names: [], labels: [unnamedColumn(0)], uses: ['word'], separator: 'none' };
}

/** Splits lines into cells: a bare list, a school sheet, Markdown, CSV. */
export function tableOfLines(
  { lines }: Text,
  chosen: Separator | undefined,
  report: Report,
  guesses: boolean,
): Table {
  const isPlain =
    !chosen &&
    !roleOf(lines[0]?.text ?? '') &&
    !lines.some(({ leftOut, section }) => leftOut || section);
  if (isPlain && isBareList(lines)) return bareTable(lines);
  const kept = lines.filter(({ leftOut }) => !leftOut);
  const isMarkdownTable = kept.some(({ isItem, source }) => isItem && source.includes('|'));
  const separator = chosen ?? (isMarkdownTable ? 'bar' : guessSeparator(kept));
  if (separator !== 'none') report.assume(message('assumed.separator', { separator }));
  else if (!chosen && mayNeedSplitting(kept)) report.assume(message('assumed.phrases'));
  const rows = rowsOf(lines, separator);
  const known = knownFor(
    separator,
    rows.filter(({ leftOut }) => !leftOut),
  );
  const hasRule = isMarkdownTable && kept.some(({ source }) => source.trim().startsWith('|'));
  const grid = { rows, joint: JOINTS[separator], ...known, ...(hasRule && { hasHeader: true }) };
  return { ...tableOfGrid(grid, report, guesses), separator };
}

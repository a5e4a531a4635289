// The reader's stages, in order:
//   formats/    a file becomes a Source: stretches of lines, and grids
//   lines/      numbering, headings and prose are marked, and the other lines split into cells
//   columns/    each grid's header is found, and what each column holds
//   gather.ts   the player's corrections are applied, and the ticked words taken
//   collect.ts  the words are checked, and given a language
// Nothing is thrown away before gather.ts, so the preview can show any line and take it back.
import { message } from '../base/message';
import type { Result } from '../base/result';
import { collect, type WordList } from './collect';
import { tableOfGrid, unnamedColumn } from './columns/grid-table';
import { LONE_HEADING } from './columns/header';
import { reportOddWord } from './columns/odd-words';
import type { Corrections, Separator } from './corrections';
import { gather } from './gather';
import { joinQuotedLines } from './lines/cells';
import { markHeadings, markTitles } from './lines/headings';
import { unmark } from './lines/markers';
import { markProse } from './lines/prose';
import { splitRuns } from './lines/runs';
import { gridOfLines } from './lines/text-table';
import { HEADING_ALONE } from './lines/wording';
import type { Report } from './report';
import { filledCells, isText, type Line, type Part, type Source, type Table } from './source';
import { FEWEST_IN_A_LIST } from './thresholds';

export interface Reading {
  tables: Table[];
  /** Where the file itself says so. */
  language?: string;
  /** A refusal here, such as no words, may be cured by corrections. */
  list: Result<WordList>;
}

/** A single column is read as lines, which may have titles and remarks as any others do. */
function simplest(part: Part): Part {
  if (isText(part) || part.names || part.uses) return part;
  const column = part.rows[0]?.cells.findIndex(Boolean) ?? 0;
  if (!part.rows.every((row) => row.cells[column] && filledCells(row).length === 1)) return part;
  const lines = part.rows.map((row) => ({ ...row, text: row.source }));
  return { name: part.name, isHidden: part.isHidden, lines };
}

/** The commonest kind of list, and the longest, has nothing to work out. */
function bareTable(lines: readonly Line[]): Table | undefined {
  const isBare = ({ text, style, leftOut }: Line): boolean =>
    !style &&
    !leftOut &&
    !/[^\p{L}\p{M}'’-]|^-/u.test(text) &&
    (/^\p{Ll}/u.test(text) || !HEADING_ALONE.test(text));
  if (LONE_HEADING.test(lines[0]?.text ?? '') || !lines.every(isBare)) return undefined;
  const rows = lines.map(({ line, source }) => ({ line, source, cells: [source] }));
  return { rows, names: [], labels: [unnamedColumn(0)], uses: ['word'], separator: 'none' };
}

function tablesOf(
  source: Source,
  chosen: Separator | undefined,
  guesses: boolean,
  report: Report,
): Table[] {
  const parts = source.parts
    .filter((part) => (isText(part) ? part.lines : part.rows).length > 0)
    .map(simplest);
  // In a document, the text around a table is about that table. A workbook's sheets stand alone.
  const hasTable = parts.some(
    (part) =>
      !isText(part) && !part.name && part.rows.flatMap(filledCells).length >= FEWEST_IN_A_LIST,
  );
  const tableOf = (part: Part): Table => {
    if (!isText(part)) return tableOfGrid(part, report, guesses);
    const bare = !hasTable && !chosen && bareTable(part.lines);
    if (bare) return bare;
    let lines = unmark(joinQuotedLines(part.lines), report);
    if (guesses) {
      markHeadings(lines);
      const isLetter = markProse(lines, hasTable);
      markTitles(lines);
      if (!chosen) lines = splitRuns(lines, isLetter, report);
    }
    return tableOfGrid(gridOfLines(lines, chosen, report), report, guesses);
  };
  return parts.map((part) => {
    const table = { ...tableOf(part), name: part.name };
    if (!table.isExact) reportOddWord(table, report);
    if (!part.isHidden) return table;
    const leftOut = message('assumed.hiddenSheet', { name: part.name ?? '' });
    report.assume(leftOut);
    for (const row of table.rows) row.leftOut ??= leftOut;
    return { ...table, leftOut };
  });
}

/**
 * `appLanguage` is what a list is taken to be in, unless its letters say otherwise. Without
 * `guesses`, lines are still unnumbered and split, but all are ticked and the first column is words.
 */
export function readList(
  source: Source,
  corrections: Corrections,
  appLanguage: string,
  report: Report,
  { guesses = true } = {},
): Reading {
  if (source.isDocument) report.assume(message('assumed.document'));
  const tables = tablesOf(source, corrections.separator, guesses, report);
  const family = source.stated ? [source.stated, appLanguage] : [appLanguage];
  const language = { given: corrections.language ?? source.language, family };
  return {
    tables,
    language: source.language,
    list: collect(gather(tables, corrections, report), language, report),
  };
}

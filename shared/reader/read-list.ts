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
import { tableOfGrid } from './columns/grid-table';
import type { Corrections } from './corrections';
import { gather } from './gather';
import { markLines } from './lines/mark-lines';
import { tableOfLines } from './lines/text-table';
import type { Report } from './report';
import { filledCells, isText, type Part, type Source, type Table } from './source';

export interface Reading {
  tables: Table[];
  /** Where the file itself says so. */
  language?: string;
  /** A refusal here, such as no words, may be cured by corrections. */
  list: Result<WordList>;
}

const ABOUT_THE_LIST = /^(?:notes?|read ?me|instructions|about|cover|info|summary)$/i;

/** A single column is read as lines, which may have titles and remarks as any others do. */
function simplest(part: Part): Part {
  if (isText(part) || part.names || part.uses) return part;
  const column = part.rows[0]?.cells.findIndex(Boolean) ?? 0;
  if (!part.rows.every((row) => row.cells[column] && filledCells(row).length === 1)) return part;
  const lines = part.rows.map((row) => ({ ...row, text: row.source }));
  return { name: part.name, isHidden: part.isHidden, lines };
}

function withSheetsLeftOut(tables: Table[], parts: Part[], report: Report): Table[] {
  const isNotes = ({ name = '' }: Part): boolean => ABOUT_THE_LIST.test(name);
  const hasOthers = parts.some((part) => !part.isHidden && !isNotes(part));
  return tables.map((table, index) => {
    const { name = '', isHidden } = parts[index] ?? {};
    if (!isHidden && !(hasOthers && ABOUT_THE_LIST.test(name))) return table;
    const leftOut = isHidden
      ? message('assumed.hiddenSheet', { name })
      : message('assumed.notes', { name });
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
  const parts = source.parts
    .filter((part) => (isText(part) ? part.lines : part.rows).length > 0)
    .map(simplest);
  const marked = markLines(parts, corrections.separator, report, guesses);
  const guessed = marked.map((part) => ({
    name: part.name,
    ...(isText(part)
      ? tableOfLines(part, corrections.separator, report, guesses)
      : tableOfGrid(part, report, guesses)),
  }));
  const tables = withSheetsLeftOut(guessed, parts, report);
  const count = tables.filter(({ name, leftOut }) => name && !leftOut).length;
  if (count > 1) report.assume(message('assumed.sheets', { count }));
  const language = { given: corrections.language ?? source.language, family: [appLanguage] };
  return {
    tables,
    language: source.language,
    list: collect(gather(tables, corrections, report), language, report),
  };
}

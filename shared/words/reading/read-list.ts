import { accept, refuse, type Result } from '../../result';
import type { ReadOptions } from '../read-options';
import { tidy } from '../spelling';
import { collect, type Found, type WordList } from './collect';
import { findInHunspell } from './hunspell';
import { isJson, tableInJson } from './json';
import { findInNotation, isNotation } from './notation';
import { findInText } from './plain-text';
import type { Report } from './report';
import { findInTable, type Findings, type Table } from './table';

export interface Sheet {
  name: string;
  cells: string[][];
}

/** A file once it is decoded or unpacked. */
export type Content = { text: string } | { sheets: Sheet[] };

export interface Reading extends Omit<Findings, 'found'> {
  /** A refusal here, such as no words, may be cured by other options. */
  list: Result<WordList>;
}

const PASTE = 'Copy the words and paste them instead.';

function asTheyStand(found: Found[]): Result<Findings> {
  return accept({ found, options: {}, columns: [] });
}

function findInSheets(sheets: readonly Sheet[], options: ReadOptions, report: Report): Findings {
  const filled = sheets.filter(({ cells }) => cells.some((row) => row.some((cell) => cell.trim())));
  if (filled.length > 1) report.assume('Every sheet was read, with its name as the category.');
  const findings = filled.map(({ name, cells }) => {
    const category = filled.length > 1 ? name : undefined;
    const rows = cells.map((row, index) => {
      return { line: index + 1, source: row.join(' '), cells: row.map(tidy), category };
    });
    return findInTable({ rows }, options, report);
  });
  const [largest] = findings.toSorted((a, b) => b.found.length - a.found.length);
  return { options: {}, columns: [], ...largest, found: findings.flatMap(({ found }) => found) };
}

async function findByKind(
  text: string,
  options: ReadOptions,
  report: Report,
): Promise<Result<Findings>> {
  const inTable = (table: Result<Table>): Result<Findings> =>
    table.ok ? accept(findInTable(table.value, options, report)) : table;
  const opening = text.slice(0, 4000).trimStart();
  if (isNotation(opening)) return asTheyStand(findInNotation(text));
  if (opening.startsWith('{\\rtf')) {
    return refuse('It is rich text: save it as plain text, or paste the words.');
  }
  if (opening.startsWith('<') && opening.includes('<kvtml')) {
    const { tableInKvtml } = await import('./kvtml');
    return inTable(tableInKvtml(text));
  }
  if (/^<(?:\?xml|!doctype|html)/i.test(opening)) {
    return refuse(`It is a web page or an XML file, and not one from KHangMan. ${PASTE}`);
  }
  if (isJson(opening)) return inTable(tableInJson(text, report));
  const dictionary = findInHunspell(text, report);
  return dictionary ? asTheyStand(dictionary) : accept(findInText(text, options, report));
}

/** Reads a list of any kind, going by its content. Guesses and omissions go in the report. */
export async function readList(
  content: Content,
  options: ReadOptions,
  report: Report,
  onFound?: () => void,
): Promise<Result<Reading>> {
  const findings =
    'text' in content
      ? await findByKind(content.text, options, report)
      : accept(findInSheets(content.sheets, options, report));
  if (!findings.ok) return findings;
  onFound?.();
  const { found, ...how } = findings.value;
  return accept({ ...how, list: collect(found, report) });
}

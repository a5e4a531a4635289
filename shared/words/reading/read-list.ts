import { accept, refuse, type Result } from '../../result';
import type { ReadOptions } from '../read-options';
import { collect, MOST_TO_CHECK, tooManyEntries, type Found, type WordList } from './collect';
import { findInHunspell } from './hunspell';
import { isJson, tableInJson } from './json';
import { hasMoreLinesThan } from './lines';
import { findInNotation, isNotation } from './notation';
import { findInText } from './plain-text';
import type { Report } from './report';
import { findInSheets, type Sheet } from './sheets';
import { findInTable, type Findings, type Table } from './table';
import { unwrap } from './unwrap';

/** A file once it is decoded or unpacked. */
export type Content = { text: string } | { sheets: Sheet[] };

export interface Reading extends Omit<Findings, 'found'> {
  /** A refusal here, such as no words, may be cured by other options. */
  list: Result<WordList>;
}

function asTheyStand(found: Found[]): Result<Findings> {
  return accept({ found, options: {}, columns: [] });
}

async function findByKind(
  whole: string,
  options: ReadOptions,
  report: Report,
): Promise<Result<Findings>> {
  const inTable = (table: Result<Table>): Result<Findings> =>
    table.ok ? accept(findInTable(table.value, options, report)) : table;
  if (hasMoreLinesThan(MOST_TO_CHECK, whole)) return tooManyEntries();
  if (isNotation(whole)) return asTheyStand(findInNotation(whole));
  const text = unwrap(whole, report);
  const opening = text.slice(0, 4000).trimStart();
  if (opening.startsWith('{\\rtf')) {
    return refuse('unread.richText');
  }
  if (opening.startsWith('<') && opening.includes('<kvtml')) {
    const { tableInKvtml } = await import('./kvtml');
    return inTable(tableInKvtml(text));
  }
  if (/^<(?:\?xml|!doctype|html)/i.test(opening)) {
    return refuse('unread.markup');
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

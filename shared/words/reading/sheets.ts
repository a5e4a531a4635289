import { message } from '../../messages/message';
import type { ReadOptions } from '../read-options';
import { tidy } from '../spelling';
import type { Report } from './report';
import { findInTable, type Findings } from './table';

export interface Sheet {
  name: string;
  cells: string[][];
}

const UNNAMED = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|arkusz|лист) ?\d+$/i;
const ABOUT_THE_LIST = /^(?:notes?|read ?me|instructions|about|cover|info|summary)$/i;

function sheetsWithWords(sheets: readonly Sheet[], report: Report): Sheet[] {
  const filled = sheets.filter(({ cells }) => cells.some((row) => row.some((cell) => cell.trim())));
  const notes = filled.filter(({ name }) => ABOUT_THE_LIST.test(name));
  if (notes.length === filled.length) return filled;
  for (const { name } of notes) report.assume(message('assumed.notes', { name }));
  return filled.filter((sheet) => !notes.includes(sheet));
}

export function findInSheets(
  all: readonly Sheet[],
  options: ReadOptions,
  report: Report,
): Findings {
  const sheets = sheetsWithWords(all, report);
  if (sheets.length > 1) report.assume(message('assumed.sheets', { count: sheets.length }));
  const findings = sheets.map(({ name, cells }) => {
    const category = sheets.length > 1 && !UNNAMED.test(name) ? name : undefined;
    const rows = cells.map((row, index) => {
      return { line: index + 1, source: row.join(' '), cells: row.map(tidy), category };
    });
    return findInTable({ rows }, options, report);
  });
  const [largest] = findings.toSorted((a, b) => b.found.length - a.found.length);
  return { options: {}, columns: [], ...largest, found: findings.flatMap(({ found }) => found) };
}

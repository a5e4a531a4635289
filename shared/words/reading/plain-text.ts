import { message } from '../../messages/message';
import type { ReadOptions, Separator } from '../read-options';
import { isAToZ, tidy } from '../spelling';
import { CLUE_MARKS, joinQuotedLines, splitterFor, type Row } from './cells';
import { roleOf } from './column-names';
import { guessSeparator, mayNeedSplitting } from './guess-separator';
import { linesOf, sampleOf, share, wordCount, type Line } from './lines';
import { hasMarkdownTable, unmark } from './markers';
import { outline } from './outline';
import type { Report } from './report';
import { findInTable, unnamedColumn, type Findings, type Table } from './table';

const JOINTS: Partial<Record<Separator, string>> = { comma: ', ', semicolon: '; ', gap: ' ' };
/** Excel's way to name the separator in a file's first line. */
const SEPARATOR_LINE = /^"?sep=.?"?$/i;
const NOT_IN_A_BARE_WORD = /[^\p{L}\p{M}'’\r\n-]|^-/mu;
const CATEGORY_WITH_WORDS = /^(\p{Lu}[^:,]{0,60}):((?:[^,:]+,){2,}[^,:]+)$/u;

/** "Animals: cat, dog, horse". */
function categoryRow(line: Line): Row | undefined {
  const [, category, words] =
    (line.text.length < 5000 && CATEGORY_WITH_WORDS.exec(line.text)) || [];
  const cells = words?.split(',').map(tidy) ?? [];
  const areWords = share(cells, (cell) => wordCount(cell) === 1) >= 0.6;
  return areWords && cells.every((cell) => wordCount(cell) <= 3)
    ? { ...line, category, cells }
    : undefined;
}

function categoryTable(lines: readonly Line[]): Table | undefined {
  if (share(sampleOf(lines), (line) => categoryRow(line) !== undefined) < 0.75) return undefined;
  const rows = lines.map((line): Row => {
    const colon = line.text.indexOf(':');
    const cells = line.text.slice(colon + 1).split(',');
    return { ...line, category: line.text.slice(0, Math.max(colon, 0)), cells: cells.map(tidy) };
  });
  return { rows, names: [], known: { wordColumn: 'all' } };
}

function knownFor(separator: Separator, rows: readonly Row[]): ReadOptions {
  if (CLUE_MARKS[separator]) {
    const [word = '', clue = ''] = rows[0]?.cells ?? [];
    const header = roleOf(word) === 'word' && roleOf(clue) === 'clue';
    return { header, wordColumn: 0, clueColumn: 1, categoryColumn: null };
  }
  const isRunOfWords = separator === 'space' && rows.some(({ cells }) => cells.length > 2);
  return isRunOfWords ? { header: false, wordColumn: 'all' } : {};
}

function tableOf(lines: readonly Line[], separator: Separator): Table {
  const split = splitterFor(separator);
  const rows = lines.map(({ line, source, text, category }): Row => {
    return { line, source, category, cells: isAToZ(text) ? [text] : split(text).map(tidy) };
  });
  return { rows, known: knownFor(separator, rows), joint: JOINTS[separator] };
}

/** The commonest kind of list, and the longest, has no layout to work out. */
function findBareWords(text: string, lines: readonly Line[]): Findings | undefined {
  if (NOT_IN_A_BARE_WORD.test(text) || roleOf(lines[0]?.text ?? '')) return undefined;
  return {
    found: lines.map(({ line, source }) => ({ line, source, word: source })),
    options: {
      separator: 'none',
      header: false,
      wordColumn: 0,
      clueColumn: null,
      categoryColumn: null,
    },
    columns: [unnamedColumn(0)],
  };
}

/** Reads anything made of lines: a bare list, a school sheet, Markdown, CSV. */
export function findInText(text: string, options: ReadOptions, report: Report): Findings {
  const all = linesOf(text);
  const isUncorrected = Object.keys(options).every((name) => name === 'encoding');
  const bare = isUncorrected && findBareWords(text, all);
  if (bare) return bare;
  if (SEPARATOR_LINE.test(all[0]?.text.trim() ?? '')) all.shift();
  const lines = outline(unmark(text.includes('"') ? joinQuotedLines(all) : all, report), report);

  const byCategory = options.separator ? undefined : categoryTable(lines);
  if (byCategory) {
    report.assume(message('assumed.categoryLines'));
    const findings = findInTable(byCategory, options, report);
    return { ...findings, options: { ...findings.options, separator: 'comma' } };
  }

  const isMarkdownTable = hasMarkdownTable(all);
  const separator = options.separator ?? (isMarkdownTable ? 'bar' : guessSeparator(lines));
  if (separator !== 'none') {
    report.assume(message('assumed.separator', { separator }));
  } else if (!options.separator && mayNeedSplitting(lines)) {
    report.assume(message('assumed.phrases'));
  }
  const table = tableOf(lines, separator);
  if (isMarkdownTable) table.known = { ...table.known, header: true };
  const findings = findInTable(table, options, report);
  return { ...findings, options: { ...findings.options, separator } };
}

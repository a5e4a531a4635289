import Papa from 'papaparse';
import type { Separator } from '../corrections';
import type { Line } from '../source';
import { MOST_LINES_IN_A_CELL } from '../thresholds';

/** These part any number of columns. */
const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};

/** These part a word from its clue, so only the first in a line counts. */
export const CLUE_MARKS: Partial<Record<Separator, RegExp>> = {
  colon: /(?<!\d):|:(?!\d)/,
  dash: /\s(?:--?|–)\s|—/,
  equals: /=>?/,
  asterisk: /\*/,
  bracket: /\s\(([^()]*)\)\s*$/,
};

/** It parts columns as a tab does. */
export const ARROW = /(?<=\S) ?(?:[→⇒⟶➔➜←\uF0E0]|--?>) ?/;

const OPEN_QUOTE = /(?:^|[,;\t|]) ?"(?:[^"]|"")*$/;
const CLOSING_QUOTE = /^(?:[^"]|"")*"\s*(?:$|[,;\t|])/;
const LONGEST_QUOTED_LINE = 5000;

function hasOddQuotes(text: string): boolean {
  return (
    text.length < LONGEST_QUOTED_LINE && text.includes('"') && text.split('"').length % 2 === 0
  );
}

/** Rejoins a spreadsheet cell that holds line breaks. A quote that never closes takes no lines. */
export function joinQuotedLines(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let resumeAt = 0;
  lines.forEach((line, index) => {
    if (index < resumeAt) return;
    if (!hasOddQuotes(line.text) || !OPEN_QUOTE.test(line.text)) {
      joined.push(line);
      return;
    }
    const ahead = lines.slice(index + 1, index + MOST_LINES_IN_A_CELL);
    const last = ahead.findIndex(({ text }) => hasOddQuotes(text));
    const taken = CLOSING_QUOTE.test(ahead[last]?.text ?? '') ? ahead.slice(0, last + 1) : [];
    const text = [line, ...taken].map((part) => part.text).join(' ');
    joined.push({ ...line, text, source: text });
    resumeAt = index + taken.length + 1;
  });
  return joined;
}

function delimitedBy(delimiter: string): (text: string) => string[] {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const spacedOrQuoted = new RegExp(
    `(?:[${delimiter}] )?"(?:[^"]|""){0,${LONGEST_QUOTED_LINE}}"`,
    'g',
  );
  return (text) => {
    if (!text.includes('"')) return text.split(delimiter);
    // People put a space before an opening quote, which CSV does not allow.
    const closedUp = text.replace(spacedOrQuoted, (part) => part.replace(/^(.) "/, '$1"'));
    const { data, errors } = parser.parse(closedUp, 0, false) as Papa.ParseResult<string[]>;
    // Quotes that are not a spreadsheet's are somebody's punctuation.
    return (errors.length === 0 && data[0]) || text.split(delimiter);
  };
}

function atFirst(mark: RegExp, text: string): string[] {
  const match = mark.exec(text);
  if (!match) return [text];
  const [whole, enclosed] = match;
  return [text.slice(0, match.index), enclosed ?? text.slice(match.index + whole.length)];
}

export function splitterFor(separator: Separator): (text: string) => string[] {
  const delimiter = DELIMITERS[separator];
  const mark = CLUE_MARKS[separator];
  if (delimiter) return delimitedBy(delimiter);
  if (separator === 'space') return (text) => text.trim().split(/\s+/);
  if (separator === 'gap') return (text) => text.trim().split(/\s{2,}/);
  if (mark) return (text) => atFirst(mark, text);
  // A spreadsheet with one column still quotes its cells.
  const unquote = delimitedBy('\u001F');
  return (text) => (text.startsWith('"') ? [unquote(text).join('\u001F')] : [text]);
}

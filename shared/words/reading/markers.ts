import { message } from '../../messages/message';
import { sampleOf, share, type Line } from './lines';
import type { Report } from './report';

const BULLET = /^(?:[-*+–—>]\s+|[•·▪▫◦●○■□☐☑✓✔➢➤►\uF0B7\uF0A7]\s*)(?:\[[ xX]\]\s+)?/;
const NUMBER = /^(?:\(?\d{1,7}(?:\.?\)|\.(?!\d))(?![,;|])\s*|#?\d{1,7}(?:\s?[-–—:]|(?<=#\d+))\s+)/;
/** These could as well be the start of "101 Dalmatians" or "A. A. Milne". */
const BARE_NUMBER = /^(\d{1,7})(?: +|-)(?=\D)/;
const LETTER_OR_DASH = /^(?:\(?[a-z][.)]\s+|[-*](?=\p{L}))/iu;
const LATER_NUMBER = /\s\d{1,3}[.)]\s/;
const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;
const LONGEST_MARKED_LINE = 1000;

export interface MarkedLine extends Line {
  /** It was numbered, had a bullet, or is a row of a Markdown table. */
  marked?: boolean;
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/\[([^[\]]+)\]\([^()\s]+\)/g, '$1')
    .replace(/(?<![\p{L}\d\\*_])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]+)\1(?![\p{L}\d])/gu, '$2');
}

function countsUp(lines: readonly Line[]): boolean {
  const numbers = lines.slice(0, 200).map(({ text }) => Number(BARE_NUMBER.exec(text.trim())?.[1]));
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]);
  return steps.length >= 2 && steps.length >= numbers.length / 3;
}

function markersIn(lines: readonly Line[]): RegExp[] {
  const lettered = share(sampleOf(lines), ({ text }) => LETTER_OR_DASH.test(text.trim())) > 0.6;
  return [
    BULLET,
    NUMBER,
    ...(countsUp(lines) ? [BARE_NUMBER] : []),
    ...(lettered ? [LETTER_OR_DASH] : []),
  ];
}

/** Takes the edges and the ruled line off the rows of Markdown tables. */
function unruled(lines: readonly Line[]): MarkedLine[] {
  let inTable = false;
  return lines.flatMap((line, index) => {
    const text = line.text.trim();
    if (TABLE_RULE.test(text)) return [];
    const opensTable = TABLE_RULE.test(lines[index + 1]?.text.trim() ?? '');
    inTable = text.includes('|') && (inTable || opensTable);
    if (!inTable) return line;
    return { ...line, text: withoutMarkdown(text.replace(/^\||\|$/g, '')), marked: true };
  });
}

export function hasMarkdownTable(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => text.includes('|') && TABLE_RULE.test(text.trim()));
}

/** Takes off numbers, bullets and Markdown, and notes which lines had them. */
export function unmark(lines: readonly Line[], report: Report): MarkedLine[] {
  const markers = markersIn(lines);
  const unmarked: MarkedLine[] = [];
  for (const line of hasMarkdownTable(lines) ? unruled(lines) : (lines as MarkedLine[])) {
    const text = line.text.trim();
    const mayBeMarked = !line.marked && text.length <= LONGEST_MARKED_LINE;
    const marker = mayBeMarked && markers.find((pattern) => pattern.test(text));
    if (!marker) {
      const bold = mayBeMarked && text.startsWith('**');
      if (bold) report.assume(message('assumed.markdown'));
      unmarked.push(bold ? { ...line, text: withoutMarkdown(text) } : line);
      continue;
    }
    report.assume(message('assumed.bullets'));
    const rest = withoutMarkdown(text.replace(marker, ''));
    // A sheet printed in columns has several numbered words on a line.
    const inColumns = marker === NUMBER && !/:| - /.test(rest);
    for (const item of inColumns ? rest.split(LATER_NUMBER) : [rest]) {
      unmarked.push({ ...line, text: item.trim(), marked: true });
    }
  }
  return unmarked;
}

import { message } from '../../base/message';
import { Report } from '../report';
import { sampleOf, share } from '../sampling';
import type { Line } from '../source';
import { FEWEST_IN_A_LIST, LONGEST_LOOK, SHARE } from '../thresholds';

const BULLET = /^(?:[-*+–—>]\s+|[•·▪▫◦●○■□☐☑✓✔➢➤►\uF0B7\uF0A7]\s*)(?:\[[ xX]\]\s+)?/;
const NUMBER = /^(?:\(?\d{1,7}(?:\.?\)|\.(?!\d))(?![,;|])\s*|#?\d{1,7}(?:\s?[-–—:]|(?<=#\d+))\s+)/;
/** These could as well be the start of "101 Dalmatians" or "A. A. Milne". */
const BARE_NUMBER = /^(\d{1,7})(?: +|-)(?=\D)/;
const LETTER_OR_DASH = /^(?:\(?[a-z][.)]\s+|[-*](?=\p{L}))/iu;
const LATER_NUMBER = /\s(?=\d{1,3}[.)]\s)/;
const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;
const WRITING_LINES = /(?:\s+_{3,})+\s*$/;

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
  const lettered =
    share(sampleOf(lines), ({ text }) => LETTER_OR_DASH.test(text.trim())) > SHARE.most;
  return [
    BULLET,
    NUMBER,
    ...(countsUp(lines) ? [BARE_NUMBER] : []),
    ...(lettered ? [LETTER_OR_DASH] : []),
  ];
}

/** Takes the edges and the ruled line off the rows of Markdown tables. */
function unruled(lines: readonly Line[]): Line[] {
  let inTable = false;
  return lines.flatMap((line, index) => {
    const text = line.text.trim();
    if (TABLE_RULE.test(text)) return [];
    const opensTable = TABLE_RULE.test(lines[index + 1]?.text.trim() ?? '');
    inTable = text.includes('|') && (inTable || opensTable);
    if (!inTable) return line;
    return { ...line, text: withoutMarkdown(text.replace(/^\||\|$/g, '')), isItem: true };
  });
}

/** A reply or a forwarded email has ">" in front of every line of the first one. */
export function withoutQuoteMarks(lines: Line[], report: Report): Line[] {
  if (lines.filter(({ text }) => text.startsWith('>')).length < FEWEST_IN_A_LIST) return lines;
  report.assume(message('assumed.bullets'));
  return lines.flatMap((line) => {
    const text = line.text.replace(/^[> ]+/, '');
    return text ? { ...line, source: text, text } : [];
  });
}

/** A grid's cell without the number or bullet in front of it. */
export function withoutMarker(cell: string): string {
  return cell.replace(BULLET, '').replace(NUMBER, '');
}

export function numberOn(cell: string): number | undefined {
  const digits = NUMBER.exec(cell)?.[0].replace(/\D/g, '');
  return digits ? Number(digits) : undefined;
}

/** A sheet printed in columns has several numbered words on a line. They go by their numbers. */
function outOfColumns(lines: readonly Line[]): Line[] {
  const blocks: Line[][] = [];
  let isOpen = false;
  for (const line of lines) {
    const text = line.text.trim();
    const isNumbered = text.length <= LONGEST_LOOK && NUMBER.test(text) && !/:| - /.test(text);
    const items = isNumbered ? text.split(LATER_NUMBER) : [];
    if (!isOpen || !isNumbered) blocks.push([]);
    isOpen = items.length > 1 || (isOpen && isNumbered);
    blocks
      .at(-1)
      ?.push(...(isOpen ? items.map((source) => ({ ...line, source, text: source })) : [line]));
  }
  const numberOf = ({ text }: Line): number => numberOn(text) ?? 0;
  return blocks.flatMap((block) =>
    block.length > 1 && new Set(block.map(numberOf)).size === block.length
      ? block.sort((a, b) => numberOf(a) - numberOf(b))
      : block,
  );
}

/** A worksheet rules a line after each word, to copy it onto. */
function withoutWritingLines(lines: readonly Line[]): readonly Line[] {
  const hasOne = ({ text }: Line): boolean =>
    text.length <= LONGEST_LOOK &&
    text.includes('___') &&
    !/[:|\t]/.test(text) &&
    WRITING_LINES.test(text);
  if (lines.filter(hasOne).length < FEWEST_IN_A_LIST) return lines;
  return lines.map((line) =>
    hasOne(line) ? { ...line, text: line.text.replace(WRITING_LINES, '') } : line,
  );
}

function hasMarkdownTable(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => text.includes('|') && TABLE_RULE.test(text.trim()));
}

/** Takes off numbers, bullets and Markdown, and notes which lines had them. */
export function unmark(all: readonly Line[], report: Report): Line[] {
  const lines = outOfColumns(withoutWritingLines(all));
  const markers = markersIn(lines);
  const unmarked: Line[] = [];
  for (const line of hasMarkdownTable(lines) ? unruled(lines) : lines) {
    const text = line.text.trim();
    const mayBeMarked = !line.isItem && !line.isHeading && text.length <= LONGEST_LOOK;
    const marker = mayBeMarked && markers.find((pattern) => pattern.test(text));
    if (!marker) {
      const bold = mayBeMarked && text.startsWith('**');
      if (bold) report.assume(message('assumed.markdown'));
      unmarked.push(bold ? { ...line, text: withoutMarkdown(text) } : line);
      continue;
    }
    report.assume(message('assumed.bullets'));
    unmarked.push({ ...line, text: withoutMarkdown(text.replace(marker, '')), isItem: true });
  }
  return unmarked;
}

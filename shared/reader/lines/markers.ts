import { message } from '../../base/message';
import type { Report } from '../report';
import { sampleOf, share } from '../sampling';
import type { Line } from '../source';
import { FEWEST_IN_A_LIST, LONGEST_LOOK, SHARE } from '../thresholds';
import { WORD_CLASS } from './wording';

const BULLET = /^(?:[-*+–—>]\s+|[•·▪▫◦●○■□☐☑✓✔➢➤►→★①-⑳\uF000-\uF0FF]\s*)(?:\[[ xX]\]\s+)?/;
const NUMBER =
  /^(?:[(（]?\p{Nd}{1,7}(?:\.?[)）]|[.．、](?!\p{Nd}))(?![,;|])\s*|#?\p{Nd}{1,7}(?:\s?[-–—ـ:]|(?<=#\d+))\s+)/u;
/** This could as well be the start of "A. A. Milne". */
const LETTER_OR_DASH = /^(?:\(?\p{L}[.)]\s+|[-*](?=\p{L}))/u;
const LATER_NUMBER = /\s(?=\p{Nd}{1,3}[.)]\s)/u;
const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;

/** A forwarded email's quoting, lines to copy a word onto, and the "n.m." between word and meaning. */
const TRIMMINGS = [
  /^>[> ]*/,
  /(?<![\s:|_])(?:\s+_{3,})+\s*$/,
  new RegExp(` [-–] ${WORD_CLASS}(?= [-–] )`),
];
const LAST_COMMA = /(?<=^[^\s,]+(?: [^\s,]+)?),$/;

function withoutMarkdown(text: string): string {
  return text
    .replace(/\[([^[\]]+)\]\([^()\s]+\)/g, '$1')
    .replace(/(?<![\p{L}\d\\*_])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]+)\1(?![\p{L}\d])/gu, '$2');
}

/** In any script. Unicode puts each zero at the start of a row of 16, but for India's, six along. */
export function numberOn(text: string): number | undefined {
  const codes = NUMBER.exec(text.trim())?.[0]
    .match(/\p{Nd}/gu)
    ?.map((digit) => digit.charCodeAt(0));
  return codes?.reduce(
    (sum, code) => 10 * sum + ((code > 0x900 && code < 0xe00 ? code - 6 : code) % 16),
    0,
  );
}

export function withoutMarker(cell: string): string {
  return cell.replace(BULLET, '').replace(NUMBER, '');
}

function trimmed(lines: Line[], trimming: RegExp, fewest: number, report: Report): Line[] {
  const hasIt = ({ text }: Line): boolean => text.length <= LONGEST_LOOK && trimming.test(text);
  if (lines.filter(hasIt).length < fewest) return lines;
  report.assume(message('assumed.marks'));
  return lines
    .map((line) => (hasIt(line) ? { ...line, text: line.text.replace(trimming, '') } : line))
    .filter(({ text }) => text);
}

/** A sheet printed in columns has several numbered words on a line. They go by their numbers. */
function outOfColumns(lines: readonly Line[]): Line[] {
  const blocks: Line[][] = [];
  let isOpen = false;
  for (const line of lines) {
    const text = line.text.trim();
    const items = NUMBER.test(text) && !/:| - /.test(text) ? text.split(LATER_NUMBER) : [];
    if (!isOpen || items.length === 0) blocks.push([]);
    isOpen = items.length > (isOpen ? 0 : 1);
    for (const text of items) if (isOpen) blocks.at(-1)?.push({ ...line, source: text, text });
    if (!isOpen) blocks.at(-1)?.push(line);
  }
  const numberOf = ({ text }: Line): number => numberOn(text) ?? 0;
  const isCountedThrough = (block: Line[]): boolean =>
    block.length > 1 && new Set(block.map(numberOf)).size === block.length;
  return blocks.flatMap((block) =>
    isCountedThrough(block) ? block.sort((a, b) => numberOf(a) - numberOf(b)) : block,
  );
}

/** Takes off numbers, bullets and Markdown, and notes which lines had them. */
export function unmark(all: Line[], report: Report): Line[] {
  const plain = TRIMMINGS.reduce((some, one) => trimmed(some, one, FEWEST_IN_A_LIST, report), all);
  const lines = outOfColumns(trimmed(plain, LAST_COMMA, SHARE.most * plain.length, report));
  const lettered = share(sampleOf(lines), ({ text }) => LETTER_OR_DASH.test(text.trim()));
  const markers = lettered > SHARE.most ? [BULLET, NUMBER, LETTER_OR_DASH] : [BULLET, NUMBER];
  const isRule = (line: Line | undefined): boolean => TABLE_RULE.test(line?.text.trim() ?? '');
  let isInTable = false;
  return lines.flatMap((line, index): Line | [] => {
    const text = line.text.trim();
    isInTable = text.includes('|') && (isInTable || isRule(lines[index + 1]));
    if (isInTable && isRule(line)) return [];
    if (line.isHeading || text.length > LONGEST_LOOK) return line;
    const marker = isInTable ? /^\||\|$/g : markers.find((pattern) => pattern.test(text));
    if (!marker && !text.startsWith('**')) return line;
    report.assume(message(marker ? 'assumed.bullets' : 'assumed.markdown'));
    return {
      ...line,
      text: withoutMarkdown(marker ? text.replace(marker, '') : text),
      isItem: !!marker,
    };
  });
}

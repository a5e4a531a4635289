import { message, type Message } from '../../base/message';
import { isOneWord, sampleOf, share } from '../sampling';
import { followsBlank, HEADING_LINE, keptOf, leaveOut, type Line, type Section } from '../source';
import { MOST_TITLE_LINES, SHARE } from '../thresholds';
import { runIn, shapeOf } from './shapes';
import { HEADING_ALONE, IN_A_TITLE } from './wording';

export const TITLE = message('skipped.title');

const NOT_WORDS: [RegExp, Message][] = [
  // "sep=" is Excel's way to name the separator in a file's first line.
  [/^(?:#(?![,;\t|])|\/\/|<!--|"?sep=.?"?$)/i, message('skipped.comment')],
  [/^(?:={3,}|-{3,}|_{3,})$/, message('skipped.rule')],
  [/^[^,;\t|_]{0,25}[:\s]_{3,}(?:\s*$|[^,;|_]{0,25}_{3})/, message('skipped.blank')],
];

function reasonToSkip(text: string): Message | undefined {
  return NOT_WORDS.find(([pattern]) => pattern.test(text))?.[1];
}

function isPhrase(text: string): boolean {
  return !/[\t,;|]/.test(text) && !runIn(text);
}

/** Gives each line the section of the heading above it, and leaves out comments and rules. */
export function markHeadings(lines: readonly Line[]): void {
  const body = sampleOf(lines).filter(({ text }) => !/^[#[]/.test(text));
  const hasItems = share(body, ({ isItem }) => !!isItem) >= SHARE.half;
  const isMarkdown = hasItems || lines.some(({ text }) => text.startsWith('## '));

  const headingAt = (line: Line, index: number): string | undefined => {
    const [text, next] = [line.text.trim(), lines[index + 1]];
    if (reasonToSkip(text)) return isMarkdown ? /^#{1,6} +(.*)$/.exec(text)?.[1] : undefined;
    if (line.isHeading) return text.replace(/ ?[:：]$/, '');
    if (/[:：]$/.test(text)) return /^([^:;\t|]{1,100}?)\s*[:：]$/.exec(text)?.[1];
    if (!next) return undefined;
    if (followsBlank(lines, index) && /^(?:={3,}|-{3,})$/.test(next.text.trim())) return text;
    const hasCapital = !/^\p{Ll}/u.test(text);
    const isLabel =
      hasCapital &&
      HEADING_ALONE.test(text) &&
      (next.isItem || /\d| /.test(text) || /^\p{Ll}/u.test(next.text));
    const opensItems = next.isItem && (hasItems || (hasCapital && lines[index - 1]?.isHeading));
    const isName = opensItems && isPhrase(text) && /entry|phrase/.test(shapeOf(text).kind);
    return isLabel || isName ? text : undefined;
  };

  let section: Section | undefined;
  lines.forEach((line, index) => {
    const text = line.text.trim();
    const category = /^\[([^\]]*)\]$/.exec(text)?.[1];
    const name = line.leftOut || line.isItem ? undefined : (category ?? headingAt(line, index));
    if (name !== undefined) section = { name, isCertain: category !== undefined };
    Object.assign(line, { section, isHeading: name !== undefined });
    const reason = line.isHeading ? HEADING_LINE.leftOut : reasonToSkip(text);
    if (reason) leaveOut(line, reason);
  });
}

/** Leaves out the phrases that stand over numbered items or a run of words, or that are worded as a title. */
export function markTitles(lines: readonly Line[]): void {
  const opening = keptOf(lines).slice(0, MOST_TITLE_LINES + 1);
  const start = opening.findIndex(
    ({ text, isItem }) => isItem || isOneWord(text) || !isPhrase(text),
  );
  const first = opening[start];
  const isOverList = first?.isItem || (first && followsBlank(opening, start) && runIn(first.text));
  // Where the entries are phrases too, only the first line can be a title, and not if it has a clue.
  const isTitle = ({ text }: Line): boolean =>
    !!isOverList || (IN_A_TITLE.test(text) && (start > 0 || !/[:=]/.test(text)));
  const last = opening.slice(0, start < 0 ? 1 : start).findLastIndex(isTitle);
  for (const line of opening.slice(0, last + 1)) leaveOut(line, TITLE);
}

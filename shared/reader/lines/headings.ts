import { message, type Message } from '../../base/message';
import { isOneWord, sampleOf, share, wordCount } from '../sampling';
import { HEADING_LINE, leaveOut, type Line, type Section } from '../source';
import { FEWEST_IN_A_LIST, MOST_TITLE_LINES, SHARE, WORDS } from '../thresholds';
import { followsBlank, runIn, shapeOf } from './shapes';
import { HEADING_ALONE, IN_A_TITLE } from './wording';

export const TITLE = message('skipped.title');
export const HEADING = HEADING_LINE.leftOut;

const NOT_WORDS: [RegExp, Message][] = [
  // "sep=" is Excel's way to name the separator in a file's first line.
  [/^(?:#(?![,;\t|])|\/\/|<!--|"?sep=.?"?$)/i, message('skipped.comment')],
  [/^(?:={3,}|-{3,}|_{3,})$/, message('skipped.rule')],
  [/^[^,;\t|_]{0,25}[:\s]_{3,}(?:\s*$|[^,;|_]{0,25}_{3})/, message('skipped.blank')],
];

function reasonToSkip(text: string): Message | undefined {
  return NOT_WORDS.find(([pattern]) => pattern.test(text))?.[1];
}

function itemsIn(lines: readonly Line[]): number {
  return share(
    sampleOf(lines).filter(({ text }) => !/^[#[]/.test(text)),
    ({ isItem }) => !!isItem,
  );
}

function isPhrase(text: string): boolean {
  return !/[\t,;|]/.test(text) && !runIn(text);
}

/** Gives each line the section of the heading above it, and leaves out comments and rules. */
export function markHeadings(lines: readonly Line[]): void {
  const hasItems = itemsIn(lines) >= SHARE.half;
  const isMarkdown = hasItems || lines.some(({ text }) => text.startsWith('## '));
  const hasColonClues = share(sampleOf(lines), ({ text }) => /:\s*\S/.test(text)) > SHARE.many;

  const headingAt = (line: Line, index: number): string | undefined => {
    const [text, next] = [line.text.trim(), lines[index + 1]];
    if (reasonToSkip(text)) return isMarkdown ? /^#{1,6} +(.*)$/.exec(text)?.[1] : undefined;
    if (line.isHeading) return text.replace(/ ?[:：]$/, '');
    const standsApart = followsBlank(lines, index);
    if (/[:：]$/.test(text) && (standsApart || !hasColonClues))
      return /^([^:;\t|]{1,100}?)\s*[:：]$/.exec(text)?.[1];
    if (!next) return undefined;
    if (standsApart && /^(?:={3,}|-{3,})$/.test(next.text.trim())) return text;
    const hasCapital = !/^\p{Ll}/u.test(text);
    const isLabel =
      hasCapital &&
      HEADING_ALONE.test(text) &&
      (next.isItem || /\d| /.test(text) || /^\p{Ll}/u.test(next.text));
    const opensItems = next.isItem && (hasItems || (hasCapital && lines[index - 1]?.isHeading));
    const opensRun =
      /^\p{Lu}/u.test(text) && !followsBlank(lines, index + 1) && runIn(next.text)?.leadIn === '';
    const isName = (): boolean => isPhrase(text) && /entry|phrase/.test(shapeOf(text).kind);
    return isLabel || ((opensItems || opensRun) && isName()) ? text : undefined;
  };

  let section: Section | undefined;
  lines.forEach((line, index) => {
    const text = line.text.trim();
    const category = /^\[([^\]]*)\]$/.exec(text)?.[1];
    const name = line.leftOut || line.isItem ? undefined : (category ?? headingAt(line, index));
    if (name !== undefined) section = { name, isCertain: category !== undefined };
    Object.assign(line, { section, isHeading: name !== undefined });
    const reason = line.isHeading ? HEADING : reasonToSkip(text);
    if (reason) leaveOut(line, reason);
  });
}

function titleCount(lines: readonly Line[]): number {
  if (itemsIn(lines) >= SHARE.half) {
    const firstItem = lines.findIndex(({ isItem }) => isItem);
    return lines.slice(0, firstItem).some(({ text }) => runIn(text)) ? 0 : firstItem;
  }
  const opening = lines.slice(0, MOST_TITLE_LINES + 1);
  const top = Math.max(
    0,
    opening.findIndex(({ text }) => isOneWord(text) || !isPhrase(text)),
  );
  const rest = sampleOf(lines.slice(top));
  const isList = rest.length >= FEWEST_IN_A_LIST || rest.some(({ text }) => runIn(text));
  const isOverWords =
    isList && share(rest, ({ text }) => isOneWord(text) || !!runIn(text)) >= SHARE.nearlyAll;
  const standsApart =
    followsBlank(lines, top) && (rest.length === 1 || !followsBlank(lines, top + 1));
  const titles = opening.slice(
    0,
    isOverWords ? top : Number(isList && isPhrase(opening[0]?.text ?? '')),
  );
  if (isOverWords && standsApart && titles.some(({ text }) => wordCount(text) > WORDS.entry))
    return top;
  return (
    titles.findLastIndex(
      ({ text }) =>
        !isOneWord(text) && (isOverWords || !/^\p{Ll}|[:=]/u.test(text)) && IN_A_TITLE.test(text),
    ) + 1
  );
}

/** Leaves out the phrases that stand over a list of words or of numbered items. */
export function markTitles(lines: readonly Line[]): void {
  const kept = lines.filter(({ leftOut }) => !leftOut);
  for (const line of kept.slice(0, titleCount(kept))) leaveOut(line, TITLE);
}

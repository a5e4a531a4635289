import { message, type Message } from '../../base/message';
import { isAToZ } from '../../words/spelling';
import { isOneWord, sampleOf, share, wordCount } from '../sampling';
import { leaveOut, type Line, type Section } from '../source';
import { FEWEST_IN_A_LIST, MOST_TITLE_LINES, SHARE, WORDS } from '../thresholds';
import { followsBlank, runIn, shapeOf } from './shapes';

const COMMENT = /^(?:#(?![,;\t|])|\/\/|<!--)/;
const BLANK_TO_FILL = /^[^,;\t|_]{0,25}[:\s]_{3,}(?:\s*$|[^,;\t|_]{0,25}_{3})/;
const UNDERLINE = /^(?:={3,}|-{3,}|_{3,})$/;
/** Excel's way to name the separator in a file's first line. */
const SEPARATOR_LINE = /^"?sep=.?"?$/i;
const MARKDOWN_HEADING = /^#{1,6} +(.*)$/;
const ENDS_IN_COLON = /^([^:;\t|]{1,100}?)\s*[:：]$/;
const SOUNDS_LIKE_TITLE =
  /\b(?:spellings?|vocab(?:ulary)?|words|word ?list|(?:week|list|unit|lesson|grade|year|class) \d+)\b/i;

export const TITLE = message('skipped.title');
export const HEADING = message('skipped.heading');

interface Style {
  markdown: boolean;
  /** Most lines are numbered or have bullets. */
  hasItems: boolean;
  colonClues: boolean;
}

function styleOf(lines: readonly Line[]): Style {
  const sample = sampleOf(lines).filter(({ text }) => !/^[#[]/.test(text));
  const hasItems = share(sample, ({ isItem }) => isItem === true) >= SHARE.half;
  return {
    markdown: hasItems || lines.some(({ text }) => text.startsWith('## ')),
    hasItems,
    colonClues: share(sample, ({ text }) => /:\s*\S/.test(text)) > SHARE.many,
  };
}

/** The name in a line that only looks like a heading. */
function headingAt(lines: readonly Line[], index: number, style: Style): string | undefined {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || line.isItem || BLANK_TO_FILL.test(line.text)) return undefined;
  const text = line.text.trim();
  if (line.isHeading) return text;
  if (COMMENT.test(text)) return style.markdown ? MARKDOWN_HEADING.exec(text)?.[1] : undefined;
  const standsApart = followsBlank(lines, index);
  if (/[:：]$/.test(text) && (standsApart || !style.colonClues))
    return ENDS_IN_COLON.exec(text)?.[1];
  if (standsApart && /^(?:={3,}|-{3,})$/.test(next?.text.trim() ?? '')) return text;
  const opensItems =
    next?.isItem && (standsApart || !lines[index - 1]?.isItem || /^\s*1\D/.test(next.source));
  const { kind } = shapeOf(text);
  // A short line with a capital, over words with commas between them, names those words.
  const opensRun =
    /^\p{Lu}/u.test(text) &&
    next !== undefined &&
    !followsBlank(lines, index + 1) &&
    runIn(next.text)?.leadIn === '';
  const isName = (kind === 'entry' || kind === 'phrase') && !runIn(text) && !/[\t,;|]/.test(text);
  return isName && (opensRun || (style.hasItems && opensItems)) ? text : undefined;
}

function reasonToSkip(text: string): Message | undefined {
  if (isAToZ(text)) return undefined;
  if (COMMENT.test(text) || SEPARATOR_LINE.test(text)) return message('skipped.comment');
  if (UNDERLINE.test(text)) return message('skipped.rule');
  return BLANK_TO_FILL.test(text) ? message('skipped.blank') : undefined;
}

/** Gives each line the section of the heading above it, and leaves out comments and rules. */
export function markHeadings(lines: readonly Line[]): void {
  const style = styleOf(lines);
  let section: Section | undefined;
  lines.forEach((line, index) => {
    const text = line.text.trim();
    const isCertain = !line.isItem && text.startsWith('[') && text.indexOf(']') === text.length - 1;
    const name = line.leftOut
      ? undefined
      : isCertain
        ? text.slice(1, -1)
        : headingAt(lines, index, style);
    if (name !== undefined) section = { name, isCertain };
    line.section = section;
    line.isHeading = name !== undefined;
    const reason = line.isHeading ? HEADING : reasonToSkip(text);
    if (reason) leaveOut(line, reason);
  });
}

function titleCount(lines: readonly Line[]): number {
  const firstItem = lines.findIndex(({ isItem }) => isItem);
  if (share(sampleOf(lines), ({ isItem }) => isItem === true) >= SHARE.half) {
    return lines.slice(0, firstItem).some(({ text }) => runIn(text)) ? 0 : firstItem;
  }
  const isPhrase = ({ text }: Line): boolean =>
    !isOneWord(text) && !/[\t,;|]/.test(text) && !runIn(text);
  const top = lines.slice(0, MOST_TITLE_LINES + 1).findIndex((line) => !isPhrase(line));
  if (top <= 0) return 0;
  const rest = sampleOf(lines.slice(top));
  const isWords = ({ text }: Line): boolean => isOneWord(text) || runIn(text) !== undefined;
  const isList = rest.length >= FEWEST_IN_A_LIST || rest.some(({ text }) => runIn(text));
  if (!isList || share(rest, isWords) < SHARE.nearlyAll) return 0;
  const standsApart =
    followsBlank(lines, top) && (rest.length === 1 || !followsBlank(lines, top + 1));
  const isTitleLike = ({ text }: Line): boolean => wordCount(text) > WORDS.entry || /\d/.test(text);
  const named = lines.slice(0, top).findLastIndex(({ text }) => SOUNDS_LIKE_TITLE.test(text));
  return standsApart && lines.slice(0, top).some(isTitleLike) ? top : named + 1;
}

/** Leaves out the phrases that stand over a list of single words or of numbered items. */
export function markTitles(lines: readonly Line[]): void {
  const kept = lines.filter(({ leftOut }) => !leftOut);
  for (const line of kept.slice(0, titleCount(kept))) leaveOut(line, TITLE);
}

/** "Mrs Patel" under words in lower case may be a word or a signature, and only the player knows. */
export function hasDoubtfulEnd(lines: readonly Line[]): boolean {
  const kept = lines.filter(({ leftOut }) => !leftOut);
  const isOdd = (line: Line | undefined): boolean => /^\p{Lu}.* /u.test(line?.text.trim() ?? '');
  const isPlain = ({ text }: Line): boolean => /^\p{Ll}\S*$/u.test(text.trim());
  return (isOdd(kept[0]) || isOdd(kept.at(-1))) && share(sampleOf(kept), isPlain) > SHARE.many;
}

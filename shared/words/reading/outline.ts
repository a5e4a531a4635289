import { message, type Message } from '../../messages/message';
import { isAToZ } from '../spelling';
import { sampleOf, share, wordCount, type Line } from './lines';
import type { MarkedLine } from './markers';
import type { Report } from './report';

const COMMENT = /^(?:#(?![,;\t|])|\/\/|<!--)/;
const BLANK_TO_FILL = /^[^,;\t|]{0,40}[:\s]_{3}/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const MARKDOWN_HEADING = /^#{1,6} +(.*)$/;
const ENDS_IN_COLON = /^([^:;\t|]{1,100}):$/;
const SOUNDS_LIKE_TITLE =
  /\b(?:spellings?|vocab(?:ulary)?|words|word ?list|(?:week|list|unit|lesson|grade|year|class) \d+)\b/i;
const TITLE_LINES = 4;
export const TITLE = message('skipped.title');

interface Style {
  markdown: boolean;
  /** Where the numbered or bulleted items start, when most lines are such items. */
  firstItem: number | undefined;
  colonClues: boolean;
  /** How many lines at the top are titles over a list of single words. */
  titles: number;
}

function followsBlank(lines: readonly Line[], index: number): boolean {
  return (lines[index - 1]?.line ?? -1) < (lines[index]?.line ?? 0) - 1;
}

function titleCount(lines: readonly Line[]): number {
  const isPhrase = ({ text }: Line): boolean => wordCount(text) > 1 && !/[\t,;|]/.test(text);
  const top = lines.slice(0, TITLE_LINES + 1).findIndex((line) => !isPhrase(line));
  if (top <= 0) return 0;
  const rest = sampleOf(lines.slice(top));
  if (rest.length < 3 || share(rest, ({ text }) => wordCount(text) === 1) < 0.75) return 0;
  const standsApart = followsBlank(lines, top) && !followsBlank(lines, top + 1);
  const isLong = lines.slice(0, top).some(({ text }) => wordCount(text) > 2);
  const named = lines.slice(0, top).findLastIndex(({ text }) => SOUNDS_LIKE_TITLE.test(text));
  return standsApart && isLong ? top : named + 1;
}

function styleOf(lines: readonly MarkedLine[]): Style {
  const sample = sampleOf(lines).filter(({ text }) => !/^[#[]/.test(text));
  const mostlyItems = share(sample, (line) => line.marked === true) >= 0.5;
  return {
    markdown: mostlyItems || lines.some(({ text }) => text.startsWith('## ')),
    firstItem: mostlyItems ? lines.findIndex((line) => line.marked) : undefined,
    colonClues: share(sample, ({ text }) => /:\s*\S/.test(text)) >= 0.3,
    titles: titleCount(lines),
  };
}

/** The name in a line that only looks like a heading. */
function headingAt(lines: readonly MarkedLine[], index: number, style: Style): string | undefined {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || line.marked) return undefined;
  const text = line.text.trim();
  if (COMMENT.test(text)) return style.markdown ? MARKDOWN_HEADING.exec(text)?.[1] : undefined;
  const standsApart = followsBlank(lines, index);
  if (text.endsWith(':') && (standsApart || !style.colonClues))
    return ENDS_IN_COLON.exec(text)?.[1];
  if (standsApart && UNDERLINE.test(next?.text.trim() ?? '')) return text;
  if (style.firstItem === undefined) return undefined;
  const opensItems = next?.marked && (standsApart || /^\s*1\D/.test(next.source));
  return index < style.firstItem || opensItems ? text : undefined;
}

function reasonToSkip(text: string, isTitle: boolean): Message | undefined {
  if (isAToZ(text)) return undefined;
  if (COMMENT.test(text)) return message('skipped.comment');
  if (BLANK_TO_FILL.test(text)) return message('skipped.blank');
  if (UNDERLINE.test(text)) return message('skipped.rule');
  return isTitle ? TITLE : undefined;
}

interface Section {
  heading?: Line;
  /** A `[name]` says that it is a category. Any other heading may be only a title. */
  certain?: boolean;
  lines: Line[];
}

function sectionsOf(lines: readonly MarkedLine[], report: Report): Section[] {
  const style = styleOf(lines);
  let section: Section = { lines: [] };
  const sections = [section];
  lines.forEach((line, index) => {
    const text = line.text.trim();
    const certain = !line.marked && text.startsWith('[') && text.indexOf(']') === text.length - 1;
    const name = certain ? text.slice(1, -1) : headingAt(lines, index, style);
    if (name !== undefined) {
      section = { heading: { ...line, text: name }, certain, lines: [] };
      sections.push(section);
      return;
    }
    const reason = reasonToSkip(text, index < style.titles && !line.marked);
    if (reason) report.skip(line, reason);
    else section.lines.push(line);
  });
  return sections;
}

/** Leaves the lines that hold words, each with the heading above it as its category. */
export function outline(lines: readonly MarkedLine[], report: Report): Line[] {
  const sections = sectionsOf(lines, report);
  const filled = sections.filter((section) => section.lines.length > 0).length;
  const [first = [], ...rest] = sections.map(({ heading, certain, lines: under }) => {
    if (!heading) return under;
    if (under.length === 0 || (!certain && filled === 1)) {
      report.skip(heading, TITLE);
      return under;
    }
    if (!certain) report.assume(message('assumed.headings'));
    return under.map((line) => ({ ...line, category: heading.text }));
  });
  return first.concat(rest.flat());
}

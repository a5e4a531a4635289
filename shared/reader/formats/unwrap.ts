import { message, type Message } from '../../base/message';
import { Report } from '../report';
import { linesOf } from '../source';
import { isJson } from './json';

const FENCE = /^```[\w-]*\s*$/;
const LEADING_COMMENTS = /^(?:\s*(?:\/\/|#)[^\r\n]*[\r\n]){1,20}/;

/** Keeps the lines from `first` to `last` at their line numbers, and reports the rest. */
function keepLines(
  text: string,
  first: number,
  last: number,
  reason: Message,
  report: Report,
): string {
  const kept: string[] = [];
  for (const line of linesOf(text)) {
    if (line.line >= first && line.line <= last) kept[line.line - 1] = line.source;
    else if (!FENCE.test(line.text)) report.skip(line, reason);
  }
  return kept.join('\n');
}

/** A list copied from a web page or a chat often comes in a Markdown code block. */
function outOfCodeBlock(text: string, report: Report): string {
  if (!text.includes('```')) return text;
  const lines = linesOf(text);
  const [open, close, another] = lines.filter((line) => FENCE.test(line.text));
  if (!open || !close || another) return text;
  const inside = lines.indexOf(close) - lines.indexOf(open) - 1;
  if (inside < lines.length - inside - 2) return text;
  return keepLines(text, open.line + 1, close.line - 1, message('skipped.outsideCode'), report);
}

function withoutCommentsOverJson(text: string, report: Report): string {
  const comments = LEADING_COMMENTS.exec(text.slice(0, 4000))?.[0];
  if (!comments || !isJson(text.slice(comments.length, comments.length + 200))) return text;
  const lastComment = linesOf(comments).at(-1)?.line ?? 0;
  return keepLines(text, lastComment + 1, Infinity, message('skipped.comment'), report);
}

/** Takes off whatever hides the kind of file that this is. */
export function unwrap(text: string, report: Report): string {
  return withoutCommentsOverJson(outOfCodeBlock(text, report), report);
}

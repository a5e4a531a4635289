import { message } from '../../base/message';
import { accept, refuse, type Result } from '../../base/result';
import { MOST_TO_CHECK, tooManyEntries } from '../collect';
import type { Report } from '../report';
import { linesOf, type Grid, type Source } from '../source';
import { gridInAnki, isAnki } from './anki';
import { gridInHunspell } from './hunspell';
import { gridInJson, isJson } from './json';
import { isNotation, sourceInNotation } from './notation';
import { gridInYaml, mayBeYaml } from './yaml';

const WEB_PAGE =
  /^(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|html|head|body|meta|table|[ou]l|div|p|h\d)[\s>]/is;

/** Counts without keeping anything, for files too big to take apart. */
function hasMoreLinesThan(limit: number, text: string): boolean {
  if (text.length <= 2 * limit) return false;
  const line = /\S[^\r\n]*/g;
  let count = 0;
  while (count <= limit && line.test(text)) count += 1;
  return count > limit;
}

/** A list copied from a web page or a chat often comes in a Markdown code block. */
function outOfCodeBlock(text: string, report: Report): string {
  const [before = '', inside, after, another] = text.split(/^```[\w-]* *$/m, 4);
  if (inside === undefined || after === undefined || another !== undefined) return text;
  const blanked = (part: string): string => part.replace(/[^\r\n]/g, '');
  const outside = linesOf(before + blanked(inside) + after);
  if (linesOf(inside).length < outside.length) return text;
  for (const line of outside) report.skip(line, message('skipped.outsideCode'));
  return blanked(before) + inside;
}

function sourceOf(grid: Result<Grid>): Result<Source> {
  return grid.ok ? accept({ parts: [grid.value] }) : grid;
}

/** Goes by the content, and not by a file's name. `affixes` is the .aff file beside a dictionary. */
export async function sourceInText(
  whole: string,
  report: Report,
  affixes?: string,
): Promise<Result<Source>> {
  if (hasMoreLinesThan(MOST_TO_CHECK, whole)) return tooManyEntries();
  if (isNotation(whole)) return accept(sourceInNotation(whole));
  const text = outOfCodeBlock(whole, report);
  const opening = text.slice(0, 4000).trimStart();
  if (opening.startsWith('<') && opening.includes('<kvtml')) {
    return sourceOf((await import('./kvtml')).gridInKvtml(text));
  }
  if (WEB_PAGE.test(opening)) return accept((await import('./markup')).sourceInMarkup(text));
  if (opening.startsWith('<?xml')) {
    return refuse('unread.markup');
  }
  const [comments = ''] = /^(?:(?:\/\/|#).*[\r\n]+)*/.exec(opening) ?? [];
  if (isJson(opening.slice(comments.length))) {
    for (const line of linesOf(comments)) report.skip(line, message('skipped.comment'));
    return sourceOf(gridInJson(text.trimStart().slice(comments.length), report));
  }
  const grid =
    (isAnki(opening) && (await gridInAnki(text, report))) ||
    (mayBeYaml(opening) && (await gridInYaml(text, report))) ||
    gridInHunspell(text, affixes, report);
  return accept({ parts: [grid ?? { lines: linesOf(text) }] });
}

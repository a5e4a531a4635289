import { accept, refuse, type Result } from '../../base/result';
import { MOST_TO_CHECK, tooManyEntries } from '../collect';
import type { Report } from '../report';
import { linesOf, type Grid, type Source } from '../source';
import { gridInAnki, isAnki } from './anki';
import { gridInHunspell } from './hunspell';
import { gridInJson, isJson } from './json';
import { isNotation, sourceInNotation } from './notation';
import { unwrap } from './unwrap';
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
  const text = unwrap(whole, report);
  const opening = text.slice(0, 4000).trimStart();
  if (opening.startsWith('<') && opening.includes('<kvtml')) {
    return sourceOf((await import('./kvtml')).gridInKvtml(text));
  }
  if (WEB_PAGE.test(opening)) return accept((await import('./markup')).sourceInHtml(text));
  if (opening.startsWith('<?xml')) {
    return refuse('unread.markup');
  }
  if (isJson(opening)) return sourceOf(gridInJson(text, report));
  const grid =
    (isAnki(opening) && (await gridInAnki(text, report))) ||
    (mayBeYaml(opening) && (await gridInYaml(text, report))) ||
    gridInHunspell(text, affixes, report);
  return accept({ parts: [grid ?? { lines: linesOf(text) }] });
}

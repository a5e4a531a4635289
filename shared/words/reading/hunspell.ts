import { message } from '../../messages/message';
import type { Found } from './collect';
import { linesOf, sampleOf, share } from './lines';
import type { Report } from './report';

const COUNT_LINE = /^\s*(\d+)[ \t]*(?:#.*)?[\r\n]/;
/** Affix flags follow a slash, and notes on grammar follow a tab or look like " po:noun". */
const END_OF_WORD = /(?<!\\)\/|\t| [a-z]{2}:/;

/** A spelling dictionary opens with a rough count of its words. */
export function findInHunspell(text: string, report: Report): Found[] | undefined {
  const count = COUNT_LINE.exec(text.slice(0, 200))?.[1];
  if (count === undefined) return undefined;
  const lines = linesOf(text).slice(1);
  const sample = sampleOf(lines).map((line) => line.text.trim());
  const hasFlags = share(sample, (line) => /^\S+\/\S+(?:\s|$)/.test(line.slice(0, 200))) >= 0.1;
  const isBare = Number(count) === lines.length && sample.every((line) => !/[\s,;:]/.test(line));
  if (!hasFlags && !isBare) return undefined;

  report.assume(message('assumed.dictionary'));
  return lines.flatMap((line) => {
    if (/^[#\t/]/.test(line.text)) {
      report.skip(line, message('skipped.comment'));
      return [];
    }
    const [word = ''] = line.text.split(END_OF_WORD, 1);
    return { line: line.line, source: line.source, word: word.replaceAll('\\/', '/') };
  });
}

import { message } from '../../base/message';
import type { Report } from '../report';
import { sampleOf, share } from '../sampling';
import { linesOf, rowOf, type Grid, type Row } from '../source';
import { LONGEST_LOOK, SHARE } from '../thresholds';

const COUNT_LINE = /^\s*(\d+)[ \t]*(?:#.*)?[\r\n]/;
/** Affix flags follow a slash, and notes on grammar follow a tab or look like " po:noun". */
const ENTRY = /^(.*?)(?:(?<!\\)\/(\S*)|\t| [a-z]{2}:|$)/;
/** These mark misspellings, taboo words, and stems that are no word by themselves. */
const UNFIT =
  /^(?:FORBIDDENWORD|NOSUGGEST|WARN|SUBSTANDARD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT)[ \t]+(\S+)/gm;

/** Whether an entry's flags mark it as unfit, by the rules of the dictionary's .aff file. */
function unfitBy(affixes: string): (flags: string) => boolean {
  const unfit = new Set(Array.from(affixes.matchAll(UNFIT), ([, flag]) => flag));
  const style = /^FLAG[ \t]+(\S+)/m.exec(affixes)?.[1];
  const oneFlag = style === 'num' ? /\d+/g : style === 'long' ? /../g : /./gu;
  // The first AF line is a count. After it, a number in the dictionary stands for that line's flags.
  const aliases = Array.from(affixes.matchAll(/^AF[ \t]+(\S+)/gm), ([, flags]) => flags);
  return (written) => {
    const flags = (/^\d+$/.test(written) && aliases[Number(written)]) || written;
    return flags.match(oneFlag)?.some((flag) => unfit.has(flag)) ?? false;
  };
}

/** A spelling dictionary opens with a rough count of its words. */
export function gridInHunspell(
  text: string,
  affixes: string | undefined,
  report: Report,
): Grid | undefined {
  const count = COUNT_LINE.exec(text.slice(0, LONGEST_LOOK))?.[1];
  if (count === undefined) return undefined;
  const lines = linesOf(text).slice(1);
  const sample = sampleOf(lines).map((line) => line.text.trim().slice(0, LONGEST_LOOK));
  const hasFlags = share(sample, (line) => /^\S+\/\S+(?:\s|$)/.test(line)) >= SHARE.some;
  const isBare = Number(count) === lines.length && sample.every((line) => !/[\s,;:]/.test(line));
  if (!hasFlags && !isBare) return undefined;

  report.assume(message('assumed.dictionary'));
  const isUnfit = unfitBy(affixes ?? '');
  const rows = lines.flatMap(({ line, source }): Row | [] => {
    if (/^[#\t/]/.test(source))
      return {
        ...rowOf(line, [source.trim()]),
        leftOut: message('skipped.comment'),
        isFrame: true,
      };
    const [, word = '', flags = ''] = ENTRY.exec(source) ?? [];
    // Not even shown as left out, since a child may be looking on.
    return isUnfit(flags) ? [] : { line, source, cells: [word.replaceAll('\\/', '/')] };
  });
  if (affixes === undefined) {
    report.warning = message('preview.noAffixes');
  } else if (rows.length < lines.length) {
    const count = lines.length - rows.length;
    report.warning = message('preview.unfit', { count });
  }
  return { rows, names: [], uses: ['word'] };
}

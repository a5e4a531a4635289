import { message } from '../../base/message';
import type { Report } from '../report';
import { isOneWord, share, wordCount } from '../sampling';
import { HEADING_LINE, keptOf, type Line } from '../source';
import { LONGEST_LOOK, SHARE, WORDS } from '../thresholds';
import { runIn, type Run } from './shapes';

/** "island and knight." ends a sentence of single words. The word between them is not one. */
export function wordsInRun({ words }: Run, text: string): string[] {
  const last = words.at(-1)?.split(/\s+/) ?? [];
  const isJoined =
    last.length > 1 && /[.。](?:\s|$)/.test(text) && words.slice(0, -1).every(isOneWord);
  if (!isJoined) return words;
  return [...words.slice(0, -1), ...last.filter((_, place) => place !== last.length - 2)];
}

function linesFor(line: Line, run: Run, isCategory: boolean): Line[] {
  const name = wordCount(run.leadIn) <= WORDS.columnName ? run.leadIn : '';
  const section = run.leadIn ? { name, isCertain: isCategory } : line.section;
  const lineOf = (text: string): Line => ({ ...line, source: text, text, section, isItem: false });
  const words = wordsInRun(run, line.text).map(lineOf);
  return run.leadIn ? [{ ...lineOf(run.leadIn), ...HEADING_LINE }, ...words] : words;
}

/**
 * Gives each word of "cat, dog, horse" a line of its own. Lines that could as well be the rows of
 * a table, or words with clues, are left whole.
 */
export function splitRuns(lines: Line[], isLetter: boolean, report: Report): Line[] {
  const kept = keptOf(lines);
  const isWrapped = kept
    .slice(0, -1)
    .some(({ text }) => /, .*,\s*$/.test(text.slice(-LONGEST_LOOK)) && runIn(text, 2));
  const runs = new Map<Line, Run>();
  for (const line of kept) {
    const run = runIn(line.text, isWrapped ? 1 : undefined);
    const isSpaced = kept.length === 1 || !/[,;]\S/.test(line.text);
    // "cat - feline" and "owl: big, brown, wise" are words with their clues.
    const isClued =
      /^\p{Ll}/u.test(run?.leadIn ?? '') || (run?.words.length === 2 && !line.text.includes(','));
    if (run && isSpaced && !isClued) runs.set(line, run);
  }
  const hasLeadIns = share(kept, (line) => Boolean(runs.get(line)?.leadIn)) >= SHARE.nearlyAll;
  const isAllWords = kept.every((line) => runs.has(line) || wordCount(line.text) <= WORDS.entry);
  const hasNoCommas = [...runs.keys()].every(({ text }) => !/[,;]/.test(text));
  const isNoTable = isWrapped || hasNoCommas || kept.length === 1 || runs.size < kept.length / 2;
  if (runs.size === 0 || !(isLetter || hasLeadIns || (isAllWords && isNoTable))) return lines;
  report.assume(message('assumed.runs'));
  return lines.flatMap((line) => {
    const run = runs.get(line);
    return run ? linesFor(line, run, !isLetter && wordCount(run.leadIn) <= WORDS.entry) : line;
  });
}

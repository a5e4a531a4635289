import { message } from '../../base/message';
import type { Separator } from '../corrections';
import type { Report } from '../report';
import { filledCells, isText, type Line, type Part } from '../source';
import { FEWEST_IN_A_LIST } from '../thresholds';
import { joinQuotedLines } from './cells';
import { hasDoubtfulEnd, markHeadings, markTitles } from './headings';
import { unmark, withoutQuoteMarks } from './markers';
import { markProse } from './prose';
import { splitRuns } from './runs';
import { isBareList } from './shapes';

function marked(
  lines: Line[],
  hasListElsewhere: boolean,
  mayHaveRuns: boolean,
  report: Report,
): Line[] {
  const unmarked = unmark(joinQuotedLines(withoutQuoteMarks(lines, report)), report);
  markHeadings(unmarked);
  const isLetter = markProse(unmarked, hasListElsewhere);
  markTitles(unmarked);
  if (hasDoubtfulEnd(unmarked)) report.assume(message('assumed.ends'));
  return mayHaveRuns ? splitRuns(unmarked, isLetter, report) : unmarked;
}

/** Takes the numbering off every stretch of lines, and marks those that are not words. */
export function markLines(
  parts: Part[],
  chosen: Separator | undefined,
  report: Report,
  guesses: boolean,
): Part[] {
  // In a document, the text around a table is about that table. A workbook's sheets stand alone.
  const hasTable = parts.some(
    (part) =>
      !isText(part) && !part.name && part.rows.flatMap(filledCells).length >= FEWEST_IN_A_LIST,
  );
  return parts.map((part) => {
    if (!isText(part) || (!hasTable && isBareList(part.lines))) return part;
    if (!guesses) return { ...part, lines: unmark(joinQuotedLines(part.lines), report) };
    return { ...part, lines: marked(part.lines, hasTable, !chosen, report) };
  });
}

// Tells a list from the letter or worksheet around it. The lines are cut into stretches of one
// shape. Where some stretch is plainly a list of words, those that are plainly not are left out.
import { message, type Message } from '../../base/message';
import { sampleOf, share, wordCount } from '../sampling';
import { followsBlank, leaveOut, type Line } from '../source';
import { FEWEST_IN_A_LIST, SHARE, WORDS } from '../thresholds';
import { shapeOf, type Shape } from './shapes';

interface Shaped extends Shape {
  line: Line;
  /** A blank line, a heading or a change of numbering comes before it. */
  standsApart: boolean;
}

type Stretch = [Shaped, ...Shaped[]];

const SENTENCE = message('skipped.sentence');
const GREETING = message('skipped.greeting');

function isProse({ kind }: Shape): boolean {
  return kind === 'sentence' || kind === 'greeting';
}

function stretchesOf(all: readonly Line[]): Stretch[] {
  const isDoubleSpaced = share(all, (_, index) => followsBlank(all, index)) >= SHARE.allButAFew;
  const shaped = all.flatMap((line, index): Shaped | [] => {
    const before = all[index - 1];
    const isNew = line.section !== before?.section || !line.isItem !== !before?.isItem;
    const standsApart = isNew || (!isDoubleSpaced && followsBlank(all, index));
    return line.leftOut ? [] : { ...shapeOf(line.text), line, standsApart };
  });
  const stretches: Stretch[] = [];
  shaped.forEach((one, index) => {
    const [before, after] = [shaped[index - 1], shaped[index + 1]];
    // "Who goes there?" is an entry when it is in the thick of a list.
    const isInside =
      !one.standsApart &&
      !after?.standsApart &&
      before?.kind === 'entry' &&
      after?.kind === 'entry';
    if (isInside && one.kind === 'sentence' && !/\.$|__/.test(one.line.text)) one.kind = 'phrase';
    if (before && !one.standsApart && isProse(one) === isProse(before)) stretches.at(-1)?.push(one);
    else stretches.push([one]);
  });
  return stretches;
}

function entriesIn(shapes: readonly Shaped[]): number {
  return shapes.reduce((sum, { kind, entries }) => sum + (kind === 'entry' ? entries : 0), 0);
}

function singleWordsIn(shapes: readonly Shaped[]): number {
  return share(shapes, ({ length }) => length === 1);
}

/** In a letter, a name, a class and a school can pass for a list, but have no single word among them. */
function listsAmong(stretches: Stretch[], isLetter: boolean): Set<Stretch> {
  const lists = stretches.filter(
    (stretch) =>
      share(stretch, ({ kind }) => kind === 'entry') >= SHARE.most &&
      (entriesIn(stretch) >= FEWEST_IN_A_LIST || stretch[0].line.isItem),
  );
  const surest = lists.filter((list) => list[0].line.isItem || singleWordsIn(list) >= SHARE.half);
  return new Set(isLetter && surest.length > 0 ? surest : lists);
}

/** Rows with a space after each comma would pass for sentences, but have as many commas each. */
function areRows(lines: readonly Line[]): boolean {
  const rows = sampleOf(lines).map(({ text }) => text.split(/[,;]\s/));
  const width = rows.at(-1)?.length ?? 0;
  const isRow = (cells: string[]): boolean =>
    cells.length === width && wordCount(cells[0] ?? '') <= WORDS.entry;
  return rows.length >= FEWEST_IN_A_LIST && width > 1 && share(rows, isRow) >= SHARE.allButAFew;
}

/** Marks the prose, and says whether there was any. `hasTable` means that the list is elsewhere. */
export function markProse(lines: readonly Line[], hasTable: boolean): boolean {
  if (!hasTable && areRows(lines)) return false;
  const stretches = stretchesOf(lines);
  const sentences = stretches.flat().filter(isProse).length;
  const isLetter = hasTable || sentences > 0;
  const lists = listsAmong(stretches, isLetter);
  const listed = [...lists].flat();
  const areSingle = hasTable || singleWordsIn(listed) >= SHARE.nearlyAll;
  // Among many sayings, a few short ones together are no list apart from the rest.
  if (!areSingle && entriesIn(listed) < Math.max(1, sentences)) return false;

  const reasonFor = (stretch: Stretch, followsList: boolean): Message | undefined => {
    const [first, isSmall] = [stretch[0], stretch.length < FEWEST_IN_A_LIST];
    if (lists.has(stretch) || first.line.section?.isCertain) return undefined;
    if (isProse(first))
      return first.standsApart || areSingle || /[.,]$/.test(first.line.text) ? SENTENCE : undefined;
    if (followsList && singleWordsIn(stretch) === 1) return undefined;
    if (isLetter && (isSmall || (areSingle && !followsList && !first.line.isItem)))
      return message('skipped.remark');
    const isWordy = share(stretch, ({ length }) => length > WORDS.piece) >= SHARE.half;
    return areSingle && isWordy && (isLetter || isSmall || first.line.isItem)
      ? SENTENCE
      : undefined;
  };
  let followsList = false;
  for (const stretch of stretches) {
    const reason = reasonFor(stretch, followsList);
    if (reason)
      for (const { line, kind } of stretch)
        leaveOut(line, kind === 'greeting' ? GREETING : reason, false);
    followsList = !reason;
  }
  return isLetter;
}

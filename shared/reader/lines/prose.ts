// Tells a list from the letter or worksheet around it. The lines are cut into stretches of one
// shape. Where some stretch is plainly a list of words, those that are plainly not are left out.
import { message, type Message } from '../../base/message';
import { isOneWord, share } from '../sampling';
import { leaveOut, type Line } from '../source';
import { FEWEST_IN_A_LIST, MOST_TITLE_LINES, SHARE, WORDS } from '../thresholds';
import { followsBlank, shapeOf, type Shape } from './shapes';

interface Shaped extends Shape {
  line: Line;
  /** A blank line, a heading or a change of numbering comes before it. */
  standsApart: boolean;
}

type Stretch = [Shaped, ...Shaped[]];

export const SENTENCE = message('skipped.sentence');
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
    return line.leftOut ? [] : { ...shapeOf(line.text, before?.text), line, standsApart };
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
    const joins = before && !one.standsApart && isProse(one) === isProse(before);
    // A line that is a whole list has only its like for company.
    const isWords = ({ entries, line }: Shaped): boolean => entries > 1 || isOneWord(line.text);
    if (joins && (one.entries + before.entries === 2 || isWords(one) === isWords(before)))
      stretches.at(-1)?.push(one);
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
  const lists = stretches.filter((stretch, at) => {
    const { isItem, section } = stretch[0].line;
    const isHeaded =
      section !== stretches[at - 1]?.[0].line.section && singleWordsIn(stretch) === 1;
    const isShort = share(stretch, ({ kind }) => kind === 'entry') >= SHARE.most;
    return isShort && (entriesIn(stretch) >= FEWEST_IN_A_LIST || isHeaded || isItem);
  });
  const surest = lists.filter((list) => list[0].line.isItem || singleWordsIn(list) >= SHARE.half);
  return new Set(isLetter && surest.length > 0 ? surest : lists);
}

/** Marks the prose, and says whether there was any. `hasTable` means that the list is elsewhere. */
export function markProse(lines: readonly Line[], hasTable: boolean): boolean {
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
  let [hasHadList, followsList, isSignedOff] = [false, false, false];
  for (const stretch of stretches) {
    const mayBeName =
      stretch.length <= MOST_TITLE_LINES + 1 && !stretch[0].line.isItem && stretch[0].entries === 1;
    const reason: Message | undefined =
      isSignedOff && mayBeName ? GREETING : reasonFor(stretch, followsList);
    if (reason)
      for (const { line, kind } of stretch)
        leaveOut(line, kind === 'greeting' ? GREETING : reason, false);
    followsList = !reason;
    hasHadList ||= followsList;
    isSignedOff = hasHadList && stretch.at(-1)?.kind === 'greeting';
  }
  return isLetter;
}

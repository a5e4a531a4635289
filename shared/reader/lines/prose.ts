// Tells a list from the letter or worksheet around it. The lines are cut into stretches of one
// shape. Where some stretch is plainly a list of words, those that are plainly not are left out.
import { message, type Message } from '../../base/message';
import { isOneWord, share } from '../sampling';
import { leaveOut, type Line } from '../source';
import { FEWEST_IN_A_LIST, SHARE, WORDS_IN_AN_INSTRUCTION } from '../thresholds';
import { followsBlank, shapeOf, type Shape } from './shapes';

interface Shaped extends Shape {
  line: Line;
  /** A blank line, a heading or a change of numbering comes before it. */
  standsApart: boolean;
  opensSection: boolean;
}

type Stretch = Shaped[];

export const SENTENCE = message('skipped.sentence');
const GREETING = message('skipped.greeting');
const REMARK = message('skipped.remark');

function isProse({ kind }: Shape): boolean {
  return kind === 'sentence' || kind === 'greeting';
}

function shapesOf(all: readonly Line[]): Shaped[] {
  const isDoubleSpaced = share(all, (_, index) => followsBlank(all, index)) >= SHARE.allButAFew;
  const shaped = all.flatMap((line, index): Shaped | [] => {
    const before = all[index - 1];
    const standsApart =
      (!isDoubleSpaced && followsBlank(all, index)) ||
      line.section !== before?.section ||
      line.isItem !== before?.isItem;
    return line.leftOut
      ? []
      : {
          line,
          standsApart,
          opensSection: before?.isHeading === true,
          // Last, because V8 is many times slower to add fields after a spread.
          ...shapeOf(line.text, before?.text),
        };
  });
  // "Who goes there?" is an entry when it is in the thick of a list, and so is "cat," among its like.
  const hasCommas =
    share(shaped, ({ kind, length }) => kind === 'greeting' && length === 1) >= SHARE.half;
  return shaped.map((one, index) => {
    const [before, after] = [shaped[index - 1], shaped[index + 1]];
    const isInside =
      !one.standsApart &&
      after?.standsApart === false &&
      before?.kind === 'entry' &&
      after.kind === 'entry';
    if (one.kind === 'greeting') return hasCommas ? { ...one, kind: 'entry' } : one;
    return one.kind === 'sentence' && isInside && !/\.$|__/.test(one.line.text)
      ? { ...one, kind: 'phrase' }
      : one;
  });
}

function stretchesOf(shaped: readonly Shaped[]): Stretch[] {
  const stretches: Stretch[] = [];
  shaped.forEach((one, index) => {
    const before = shaped[index - 1];
    // A line that is a whole list has only its like for company.
    const isRun = ({ entries }: Shape): boolean => entries > 1;
    const isWords = (some: Shaped): boolean => isRun(some) || isOneWord(some.line.text);
    const differs =
      !before ||
      isProse(one) !== isProse(before) ||
      ((isRun(one) || isRun(before)) && isWords(one) !== isWords(before));
    if (one.standsApart || differs) stretches.push([one]);
    else stretches.at(-1)?.push(one);
  });
  return stretches;
}

function mayBeList(stretch: Stretch): boolean {
  const entries = stretch.reduce((sum, one) => sum + (one.kind === 'entry' ? one.entries : 0), 0);
  const isShort = share(stretch, ({ kind }) => kind === 'entry') >= SHARE.most;
  const isHeaded = stretch[0]?.opensSection === true && stretch.every(({ length }) => length === 1);
  return (
    isShort && (entries >= FEWEST_IN_A_LIST || isHeaded || stretch.every(({ line }) => line.isItem))
  );
}

/** In a letter, a name, a class and a school can pass for a list, but have no single word among them. */
function listsAmong(stretches: Stretch[], isLetter: boolean): Set<Stretch> {
  const lists = stretches.filter(mayBeList);
  const surest = lists.filter(
    (list) =>
      list.some(({ line }) => line.isItem) ||
      share(list, ({ length }) => length === 1) >= SHARE.half,
  );
  return new Set(isLetter && surest.length > 0 ? surest : lists);
}

interface Context {
  /** It has sentences or greetings in it, or a table that its lines only introduce. */
  isLetter: boolean;
  listsAreSingleWords: boolean;
  followsList: boolean;
}

function reasonToLeaveOut(stretch: Stretch, context: Context): Message | undefined {
  const [first] = stretch;
  if (!first || first.line.section?.isCertain) return undefined;
  if (isProse(first)) {
    const isPlainly =
      first.standsApart || context.listsAreSingleWords || /[.,]$/.test(first.line.text);
    return isPlainly ? SENTENCE : undefined;
  }
  if (
    context.followsList &&
    stretch.every(({ line, entries }) => entries > 1 || isOneWord(line.text))
  )
    return undefined;
  const isSmall = stretch.length < FEWEST_IN_A_LIST;
  const isAdrift = context.listsAreSingleWords && !context.followsList && !first.line.isItem;
  if (context.isLetter && (isSmall || isAdrift)) return REMARK;
  const length = stretch.reduce((sum, one) => sum + one.length, 0) / stretch.length;
  const isSetOff = context.isLetter || isSmall || first.line.isItem;
  return context.listsAreSingleWords && isSetOff && length >= WORDS_IN_AN_INSTRUCTION
    ? SENTENCE
    : undefined;
}

/** Marks the prose, and says whether there was any. */
export function markProse(lines: readonly Line[], hasListElsewhere: boolean): boolean {
  const shaped = shapesOf(lines);
  const stretches = stretchesOf(shaped);
  const sentences = shaped.filter(isProse).length;
  const isLetter =
    hasListElsewhere || sentences > 0 || shaped.some(({ isInSentence }) => isInSentence);
  const lists = listsAmong(stretches, isLetter);
  const listed = [...lists].flat();
  // Among many sayings, a few short ones together are no list apart from the rest.
  const listsAreSingleWords =
    hasListElsewhere || share(listed, ({ length }) => length === 1) >= SHARE.nearlyAll;
  const entries = listed.reduce((sum, one) => sum + one.entries, 0);
  if (!hasListElsewhere && (entries === 0 || (!listsAreSingleWords && entries < sentences)))
    return false;

  let [hasHadList, followsList, isSignedOff] = [false, false, false];
  for (const stretch of stretches) {
    const isSignature =
      isSignedOff && stretch.every(({ line, entries }) => !line.isItem && entries === 1);
    const context: Context = { isLetter, listsAreSingleWords, followsList };
    const shapeReason = lists.has(stretch) ? undefined : reasonToLeaveOut(stretch, context);
    const reason: Message | undefined = isSignature ? GREETING : shapeReason;
    for (const { line, kind } of reason ? stretch : []) {
      leaveOut(line, kind === 'greeting' ? GREETING : (reason ?? SENTENCE), false);
    }
    hasHadList ||= !reason;
    followsList = !reason;
    isSignedOff = hasHadList && stretch.at(-1)?.kind === 'greeting';
  }
  return isLetter;
}

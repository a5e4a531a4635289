// What a row's answer says, in the game's own words first.
import { message, type Message } from '../../base/message';
import { answerMessage, bagelsWordMessage, type Wording } from '../../numbers/answers';
import type { Row, Score } from '../../numbers/score';

/** The part of an answer that a step looks at. */
export type Aspect = 'right' | 'in-place' | 'all-moved' | 'none-moved';

/** Rows count from 0, and guesses from 1. */
export function guessesNamed(rows: readonly number[]): { guesses: string[]; rows: number } {
  return { guesses: rows.map((row) => String(row + 1)), rows: rows.length };
}

function readingOf(aspect: Aspect, { right, inPlace }: Score): Message {
  switch (aspect) {
    case 'right':
      return right > 0 ? message('reading.right', { right }) : message('reading.nothingRight');
    case 'in-place':
      return inPlace > 0 ? message('reading.inPlace', { inPlace }) : message('reading.noneInPlace');
    case 'all-moved':
      return message('reading.allMoved', { right });
    case 'none-moved':
      return message('reading.noneMoved');
  }
}

/** Undefined where the board already has the reading in those very words. */
function answerBehind(aspect: Aspect, score: Score, wording: Wording): Message | undefined {
  if (wording.game === 'guess-it')
    return aspect === 'none-moved' ? answerMessage(score, wording) : undefined;
  const without = (mark: 'in-place' | 'misplaced'): Message =>
    message('reading.without', { word: bagelsWordMessage(mark, wording.swapWords) });
  if (aspect === 'none-moved') return without('misplaced');
  if (aspect === 'in-place' && score.inPlace === 0) return without('in-place');
  return answerMessage(score, wording);
}

/** One sentence for each row, or one for them all if they all say "nothing". */
export function readRows(
  aspect: Aspect,
  cited: readonly number[],
  rows: readonly Row[],
  wording: Wording,
): Message[] {
  const read = cited.flatMap((index) => {
    const score = rows[index]?.score;
    return score ? { index, score } : [];
  });
  const saysNothing = read.every(
    ({ score }) => !score[aspect === 'in-place' ? 'inPlace' : 'right'],
  );
  return (saysNothing ? read.slice(0, 1) : read).map(({ index, score }) => {
    const values = {
      ...guessesNamed(saysNothing ? cited : [index]),
      reading: readingOf(aspect, score),
    };
    const answer = answerBehind(aspect, score, wording);
    return answer ? message('hint.got', { ...values, answer }) : message('hint.has', values);
  });
}

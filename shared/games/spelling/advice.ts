import { message, sentences, type Message, type Showable } from '../../base/message';
import { HALF_SPACE } from '../../languages/table';
import type { Mark } from '../../words/alignment';
import { isRight, marksOn } from '../../words/marking';
import { withoutAccents } from '../../words/spelling';
import type { Word } from './state';
import { spellingOf } from './word';

const MOST_NAMED = 2;

function named(letter: string): Showable {
  if (letter === ' ') return message('spelling.aSpace');
  if (letter === HALF_SPACE) return message('spelling.aHalfSpace');
  if (letter === "'") return message('spelling.anApostrophe');
  return letter === '-' ? message('spelling.aHyphen') : message('common.quoted', { text: letter });
}

function adviceOn(
  { kind, wanted, tried }: Mark,
  before: Mark | undefined,
  next: Mark | undefined,
): Message {
  const [right, wrong] = [named(wanted), named(tried)];
  const isBeside = (letter: string): boolean =>
    [before, next].some((mark) => mark?.kind === 'same' && mark.wanted === letter);
  if (kind === 'missing' && isBeside(wanted)) return message('spelling.double', { right });
  if (kind === 'extra' && isBeside(tried)) return message('spelling.notDouble', { wrong });
  if (
    kind === 'wrong' &&
    withoutAccents(wanted) === withoutAccents(tried) &&
    wanted !== withoutAccents(wanted)
  )
    return message('spelling.accent', { right });
  if (kind === 'swapped')
    return message('spelling.swap', { wrong, other: named(next?.tried ?? '') });
  if (kind === 'missing') return message('spelling.missing', { right });
  if (kind === 'extra') return message('spelling.extra', { wrong });
  if (tried.toLowerCase() === wanted) return message('spelling.small', { letter: wanted });
  return wanted.toLowerCase() === tried
    ? message('spelling.capital', { letter: wanted })
    : message('spelling.wrongLetter', { right, wrong });
}

/** What to change in a wrong try. With many slips, naming them all would only confuse. */
export function adviceFor(typed: string, word: Word): Message {
  const spelling = spellingOf(word);
  const { word: other, means } =
    word.soundAlikes.find((one) => isRight(typed, { ...spelling, written: one.word })) ?? {};
  if (other && means)
    return sentences(
      message('spelling.notYet'),
      message('spelling.anotherWord', { word: other, means }),
      message('spelling.writeAgain'),
    );
  const marks = marksOn(typed, spelling);
  const slips: Message[] = [];
  for (let place = 0; place < marks.length; place += 1) {
    const mark = marks[place];
    if (mark && mark.kind !== 'same')
      slips.push(adviceOn(mark, marks[place - 1], marks[place + 1]));
    if (mark?.kind === 'swapped') place += 1;
  }
  const example = slips.every(({ id }) => id === 'spelling.accent') ? slips.slice(0, 1) : [];
  const named = slips.length > MOST_NAMED ? [message('spelling.lookClosely'), ...example] : slips;
  return sentences(message('spelling.notYet'), ...named, message('spelling.writeAgain'));
}

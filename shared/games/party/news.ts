// What the table is told after a move: what came of it, who scored and why, and whose turn it is.
import { message, sentences, type Message } from '../../base/message';
import { answerMessage, rowMessage, type Wording } from '../../numbers/answers';
import type { Mismatch } from '../../numbers/check';
import { wordMessage } from '../../words/word-news';
import type { PartyNews } from './apply';
import {
  GUESSES_AT_A_NUMBER,
  isOver,
  movedOn,
  numberOutcome,
  outcomeOf,
  resultMessage,
  type Award,
} from './match';
import { rowsOf, type NumberNews } from './number-turns';
import { isNumberDue } from './schedule';
import type { Match, NumberPlay } from './state';

export function nameAt({ seats }: Match, seat: number | null): string {
  return seats[seat ?? 0]?.name ?? '';
}

/** Whose turn it is, or how the match ended. There is none between secrets. */
export function headline(match: Match): Message | undefined {
  if (isOver(match)) return resultMessage(match);
  const isPlaying = outcomeOf(match) === 'playing';
  return isPlaying ? message('party.turn', { name: nameAt(match, match.turn) }) : undefined;
}

export function nextLabel(match: Match): 'party.number.next' | 'word.next' {
  return isNumberDue(movedOn(match)) ? 'party.number.next' : 'word.next';
}

function awardMessage(match: Match, { seat, points, extra }: Award): Message {
  return sentences(
    message('party.points', { points, name: nameAt(match, seat) }),
    extra ? message('party.extra', { extra }) : undefined,
  );
}

function misfitMessage(guess: string, { row, wouldScore }: Mismatch, wording: Wording): Message {
  return message('board.doubt', {
    guess,
    row: row + 1,
    answer: answerMessage(wouldScore, wording),
  });
}

function numberMessage(play: NumberPlay, news: NumberNews | undefined, wording: Wording): Message {
  const [{ secret, guesses }, outcome] = [play, numberOutcome(play)];
  const last = rowsOf(play).at(-1);
  if (outcome === 'won') return message('party.number.found', { secret });
  if (news?.kind === 'handedBack') {
    return sentences(
      misfitMessage(news.guess, news.mismatch, wording),
      message('party.number.again'),
    );
  }
  if (!last) {
    return message('party.number.start', { length: secret.length, most: GUESSES_AT_A_NUMBER });
  }
  const fits = message(guesses.length > 1 ? 'party.number.fits' : 'party.number.first');
  return sentences(
    message('party.number.row', { row: rowMessage(last, wording) }),
    news && (news.mismatch ? misfitMessage(news.guess, news.mismatch, wording) : fits),
    outcome === 'lost' ? message('party.number.lost', { secret }) : undefined,
  );
}

/** `news` is of the last move at this word or number, if it was made since the match was opened. */
export function statusOf(match: Match, news: PartyNews | undefined, wording: Wording): Message {
  const { word, number } = match;
  const [move, guess] = news?.kind === 'word' ? [news.move] : [undefined, news];
  const result = word ? wordMessage(word, move) : number && numberMessage(number, guess, wording);
  const award = news?.kind === 'handedBack' ? null : news?.award;
  return sentences(
    result ?? message('party.draw'),
    award ? awardMessage(match, award) : undefined,
    headline(match),
  );
}

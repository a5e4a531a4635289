// What a screen reader is told. On screen there is nothing to read.
import { message, sentences, type Message } from '../../../shared/base/message';
import type { FirstWordsNews } from '../../../shared/games/first-words/apply';
import {
  asWordPlay,
  beckoningKey,
  hiddenKeys,
  keysIn,
  unfoundLook,
} from '../../../shared/games/first-words/round';
import type { Round, RoundWord } from '../../../shared/games/first-words/state';
import { spelledMessage, wordMessage } from '../../../shared/words/word-news';
import { tileCount } from '../../../shared/words/word-play';

export interface LastKey {
  key: string;
  news: FirstWordsNews;
}

/** The whole word, a letter at a time, while it is there to be seen. */
function modelOf(round: Round, { drawn }: RoundWord): Message | undefined {
  if (unfoundLook(round) !== 'shown') return undefined;
  const letters = spelledMessage(asWordPlay(drawn, { ...round, found: keysIn(drawn) }));
  return message('firstWords.model', { letters });
}

export function recapOf(round: Round, word: RoundWord): Message {
  return sentences(spelledMessage(asWordPlay(word.drawn, round)), modelOf(round, word));
}

export function newsOf(round: Round, word: RoundWord, last: LastKey | undefined): Message {
  const play = asWordPlay(word.drawn, round);
  if (hiddenKeys(round).length === 0) {
    return word.isFumbled
      ? message('firstWords.comesBack', { word: word.drawn.entry.word })
      : wordMessage(play, undefined);
  }
  if (!last) return sentences(wordMessage(play, undefined), modelOf(round, word));
  const { key } = last;
  if (last.news === 'hit') return message('word.hit', { key, count: tileCount(play, key) });
  const beckoning = beckoningKey(round);
  return sentences(
    message('word.miss', { key }),
    beckoning ? message('word.try', { key: beckoning }) : modelOf(round, word),
  );
}

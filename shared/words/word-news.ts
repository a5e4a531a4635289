import { message, sentences, type Message, type Showable } from '../base/message';
import {
  isShown,
  missesLeft,
  tileCount,
  tilesIn,
  wordOutcome,
  type Move,
  type WordPlay,
} from './word-play';

/** The word for a screen reader, a tile at a time: "C", "blank", "T". */
export function spelledOut(word: WordPlay): Showable[] {
  const isOver = wordOutcome(word) !== 'playing';
  return tilesIn(word.drawn).map((tile) =>
    isOver || isShown(tile, word)
      ? tile.text.trim() || message('word.space')
      : message('word.blank'),
  );
}

export function spelledMessage(word: WordPlay): Message {
  const tiles = spelledOut(word).reduce((before, next) =>
    message('common.series', { before, next }),
  );
  return message('word.soFar', { tiles });
}

/** The misses left, and the letters that they went on. */
export function missesMessage(word: WordPlay): Message {
  const letters = [...new Set(word.missed)];
  return sentences(
    message('word.missesLeft', { count: missesLeft(word) }),
    letters.length > 0 ? message('word.notInIt', { letters }) : undefined,
  );
}

function moveMessage({ word, result, key }: Move): Message {
  if (key === null) return message(result === 'hit' ? 'word.rightWord' : 'word.wrongWord');
  if (result === 'repeat') return message('word.repeat', { key });
  if (result === 'miss') return message('word.miss', { key });
  return message('word.hit', { key, count: tileCount(word, key) });
}

/** The result of the last move, and the word once it is over. */
export function wordMessage(play: WordPlay, lastMove: Move | undefined): Message {
  const outcome = wordOutcome(play);
  const { word } = play.drawn.entry;
  if (outcome !== 'playing') {
    const answer = message(/[.!?…]$/.test(word) ? 'word.wasPunctuated' : 'word.was', { word });
    return sentences(message(outcome === 'won' ? 'word.won' : 'word.lost'), answer);
  }
  if (!lastMove) {
    return message('word.start', { count: tilesIn(play.drawn).filter(({ key }) => key).length });
  }
  const left = message('word.missesLeft', { count: missesLeft(play) });
  return sentences(moveMessage(lastMove), lastMove.result === 'hit' ? undefined : left);
}

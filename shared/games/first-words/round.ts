// How the word in hand stands.
import type { DrawnWord } from '../../words/types';
import { beginWord, tilesIn, type WordPlay } from '../../words/word-play';
import type { Round, RoundWord } from './state';

/** A word with more is fumbled. */
export const MOST_MISSES = 1;
const MISSES_BEFORE_BECKONING = 3;

export function wordInHand({ words, place }: Round): RoundWord | undefined {
  return words[place];
}

/** Each once, in the order that they come in the word. */
export function keysIn(drawn: DrawnWord): string[] {
  return [...new Set(tilesIn(drawn).flatMap(({ key }) => key ?? []))];
}

export function hiddenKeys(round: Round): string[] {
  const word = wordInHand(round);
  return word ? keysIn(word.drawn).filter((key) => !round.found.includes(key)) : [];
}

/** As the other word games hold it, for the parts that they share. It can never be lost. */
export function asWordPlay(drawn: DrawnWord, { found }: Round): WordPlay {
  return { ...beginWord(drawn), found };
}

export function beckoningKey(round: Round): string | undefined {
  return round.missesRunning >= MISSES_BEFORE_BECKONING ? hiddenKeys(round)[0] : undefined;
}

export function isLooking(round: Round): boolean {
  return wordInHand(round)?.support === 'cover' && !round.hasLooked;
}

/** What stands for the letters still to find. A fumbled word is shown, so that it ends by matching. */
export function unfoundLook(round: Round): 'shown' | 'covered' | 'blank' {
  const word = wordInHand(round);
  if (word?.support === 'match' || word?.isFumbled || isLooking(round)) return 'shown';
  return word?.support === 'cover' ? 'covered' : 'blank';
}

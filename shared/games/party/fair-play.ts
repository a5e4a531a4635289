// The help that Fair play gives on a turn. scripts/fair-play/ measures what it comes to.
import { seededRandom } from '../../base/random';
import { LEVELS, type Level } from '../../players/roster';
import { fewerKeys } from '../../words/fewer-keys';
import { missCount } from '../../words/word-play';
import type { Match } from './state';

const EARLY_READERS_KEYS = 10;
export const EXTRA_FOR_LETTER: Record<Level, number> = { early: 6, reader: 3, grownUp: 0 };

/** Someone with no level plays as a grown-up does. */
export function levelsDiffer(levels: readonly (Level | undefined)[]): boolean {
  return new Set(levels.map((level) => level ?? 'grownUp')).size > 1;
}

function levelToHelp({ isFair, seats, turn }: Match): Level {
  return (isFair && seats[turn]?.level) || 'grownUp';
}

export function isEarlyReadersTurn(match: Match): boolean {
  return levelToHelp(match) === 'early';
}

/** Only while someone of a higher level is ahead, so that it closes a gap and never opens one. */
export function extraForLetter(match: Match): number {
  const [own, { seats, turn }] = [levelToHelp(match), match];
  const isBehind = seats.some(
    ({ level = 'grownUp', score }) =>
      LEVELS.indexOf(level) > LEVELS.indexOf(own) && score > (seats[turn]?.score ?? 0),
  );
  return isBehind ? EXTRA_FOR_LETTER[own] : 0;
}

/** Whether a guess at a number is handed back, once a turn, if it does not fit. */
export function hasSecondTry(match: Match): boolean {
  return levelToHelp(match) === 'reader';
}

/** The same keys for the whole of a word, so that two turns cannot be compared. */
export function keysOnOffer(match: Match): string[] {
  const { word, id, place } = match;
  if (!word || !isEarlyReadersTurn(match)) return word?.drawn.alphabet.keys ?? [];
  const random = seededRandom(parseInt(id.replace(/-/g, '').slice(0, 6), 36) + place);
  return fewerKeys(word.drawn, EARLY_READERS_KEYS, random);
}

/** With Fair play nobody takes the whole word before everyone has had a turn at it. */
export function mayTryWholeWord({ isFair, seats, choice, word }: Match): boolean {
  const guessers = seats.length - Number(choice === null);
  return !isFair || !word || guessers < 2 || word.found.length + missCount(word) >= guessers;
}

import { seededRandom } from '../../base/random';
import type { Level } from '../../players/roster';
import { builtInList, usualList } from '../../words/built-in';
import { fewerKeys } from '../../words/fewer-keys';
import { MAX_WORD_LENGTH } from '../../words/limits';
import { wholeList, type WordChoice } from '../../words/types';
import { missCount } from '../../words/word-play';
import { movedOn, starterOf } from './match';
import type { Match } from './state';

const EARLY_READERS_KEYS = 10;
const LENGTHS: Record<Level, [shortest: number, longest: number]> = {
  early: [1, 4],
  reader: [5, 7],
  grownUp: [1, MAX_WORD_LENGTH],
};

/** Someone with no level plays as a grown-up does. */
export function levelsDiffer(players: readonly { level?: Level }[]): boolean {
  return new Set(players.map(({ level = 'grownUp' }) => level)).size > 1;
}

/** Where a word comes from for the player who starts it. A family's own list is kept to. */
function choiceFor({ isFair, seats }: Match, choice: WordChoice, starter: number): WordChoice {
  const level = seats[starter]?.level;
  if (!isFair || !level || level === 'grownUp') return choice;
  const [shortest, longest] = LENGTHS[level];
  const list = builtInList(choice.listId);
  const words =
    list?.edition === 'hangman' ? wholeList(usualList('children', list.locale)) : choice;
  return { ...words, shortest, longest };
}

/**
 * Where the computer is to draw the next word from, the best first: a list may have been edited or
 * deleted since the match began. There is nowhere when a player sets it.
 */
export function nextWordFrom(match: Match, usual: WordChoice): WordChoice[] {
  const { choice } = match;
  if (!choice) return [];
  const suited = choiceFor(match, choice, starterOf(movedOn(match)));
  return [suited, choice, wholeList(choice.listId), usual];
}

export function isEarlyReadersTurn({ isFair, seats, turn }: Match): boolean {
  return isFair && seats[turn]?.level === 'early';
}

/** The same keys for the whole of a word, so that two turns cannot be compared. */
export function keysOnOffer(match: Match): string[] {
  const { word, id, wordNumber } = match;
  if (!word || !isEarlyReadersTurn(match)) return word?.drawn.alphabet.keys ?? [];
  const random = seededRandom(parseInt(id.replace(/-/g, '').slice(0, 6), 36) + wordNumber);
  return fewerKeys(word.drawn, EARLY_READERS_KEYS, random);
}

/** With Fair play nobody takes the whole word before everyone has had a turn at it. */
export function mayTryWholeWord({ isFair, seats, choice, word }: Match): boolean {
  const guessers = seats.length - Number(choice === null);
  return !isFair || !word || guessers < 2 || word.found.length + missCount(word) >= guessers;
}

import type { Outcome } from '../games';
import { pick, type Random } from '../random';
import { accept, refuse, type Result } from '../result';
import { counted } from '../text';
import { isSameWord, tilesOf, type Tile } from '../words/letters';
import type { DrawnWord } from '../words/types';
import type { Round } from './state';

export const MISS_LIMIT = 11;

export interface Move {
  round: Round;
  /** `repeat` is a wrong letter tried again, whether or not it was forgiven. */
  result: 'hit' | 'miss' | 'repeat';
  /** The letter guessed or shown. Null for a try at the whole word. */
  key: string | null;
}

export function newRound(drawn: DrawnWord): Round {
  return { drawn, found: [], missed: [], penalties: 0, clueShown: false, helped: false };
}

export function hasClue({ drawn: { entry } }: Round): boolean {
  return Boolean(entry.clue ?? entry.picture ?? entry.category);
}

export function tilesIn({ entry, alphabet }: DrawnWord): Tile[] {
  return tilesOf(entry.word, alphabet);
}

export function isShown({ key }: Tile, round: Round): boolean {
  return key === null || round.found.includes(key);
}

export function tileCount(round: Round, key: string | null): number {
  return tilesIn(round.drawn).filter((tile) => key !== null && tile.key === key).length;
}

function hiddenKeys(round: Round): string[] {
  const keys = tilesIn(round.drawn).flatMap((tile) =>
    isShown(tile, round) ? [] : (tile.key ?? []),
  );
  return [...new Set(keys)];
}

export function missCount(round: Round): number {
  return round.missed.length + round.penalties;
}

export function missesLeft(round: Round): number {
  return MISS_LIMIT - missCount(round);
}

export function roundOutcome(round: Round): Outcome {
  if (hiddenKeys(round).length === 0) return 'won';
  return missesLeft(round) <= 0 ? 'lost' : 'playing';
}

/** Null when the key changes nothing: it is already found, is no key, or the word is over. */
export function guessLetter(round: Round, key: string, forgiveRepeats: boolean): Move | null {
  const isGuess = round.drawn.alphabet.keys.includes(key) && !round.found.includes(key);
  if (!isGuess || roundOutcome(round) !== 'playing') return null;
  if (hiddenKeys(round).includes(key)) {
    return { round: { ...round, found: [...round.found, key] }, result: 'hit', key };
  }
  const isRepeat = round.missed.includes(key);
  const missed = isRepeat && forgiveRepeats ? round.missed : [...round.missed, key];
  return { round: { ...round, missed }, result: isRepeat ? 'repeat' : 'miss', key };
}

export function guessWord(round: Round, typed: string): Result<Move> {
  if (roundOutcome(round) !== 'playing') return refuse('This word is over.');
  if (!/\p{L}/u.test(typed)) return refuse('Type the word first.');
  return accept(
    isSameWord(typed, round.drawn.entry.word, round.drawn.alphabet)
      ? {
          round: { ...round, found: [...round.found, ...hiddenKeys(round)] },
          result: 'hit',
          key: null,
        }
      : { round: { ...round, penalties: round.penalties + 1 }, result: 'miss', key: null },
  );
}

/** Costs one miss, and neither wins the word nor loses it. */
export function showLetter(round: Round, random: Random): Result<Move> {
  const hidden = hiddenKeys(round);
  if (hidden.length <= 1) return refuse('Only one letter is left. That one is yours to find!');
  if (missesLeft(round) <= 1) return refuse('A letter costs a miss, and you have none to spare.');
  const key = pick(hidden, random);
  return accept({
    round: { ...round, found: [...round.found, key], penalties: round.penalties + 1, helped: true },
    result: 'hit',
    key,
  });
}

/** The word for a screen reader: "C, blank, T". */
export function spelledOut(round: Round): string {
  const isOver = roundOutcome(round) !== 'playing';
  return tilesIn(round.drawn)
    .map((tile) => (isOver || isShown(tile, round) ? tile.text.trim() || 'space' : 'blank'))
    .join(', ');
}

function moveText({ round, result, key }: Move): string {
  if (key === null) return result === 'hit' ? 'That is the word!' : 'That is not the word.';
  if (result === 'repeat') return `You have tried ${key} already.`;
  if (result === 'miss') return `There is no ${key}.`;
  const times = tileCount(round, key);
  return times === 1
    ? `Yes, there is one ${key}.`
    : `Yes, ${key} is there ${counted(times, 'time')}.`;
}

/** The result of the last move, and the word once it is over. */
export function roundText(round: Round, lastMove: Move | undefined): string {
  const outcome = roundOutcome(round);
  const { word } = round.drawn.entry;
  const answer = `The word was ${word}${/[.!?…]$/.test(word) ? '' : '.'}`;
  if (outcome === 'won') return `Solved! ${answer}`;
  if (outcome === 'lost') return `Good try! ${answer}`;
  if (!lastMove)
    return `Find the ${counted(tilesIn(round.drawn).filter(({ key }) => key).length, 'letter')}.`;
  if (lastMove.result === 'hit') return moveText(lastMove);
  return `${moveText(lastMove)} ${counted(missesLeft(round), 'miss', 'misses')} left.`;
}

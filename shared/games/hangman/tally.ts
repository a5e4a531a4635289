import { missCount, wordOutcome } from '../../words/word-play';
import type { HangmanGame, HangmanSave, TriedWord } from './state';

export function solvedCount(tried: TriedWord[]): number {
  return tried.filter(({ solved }) => solved).length;
}

export function percentage(solved: number, tried: number): number {
  return tried === 0 ? 0 : Math.round((solved / tried) * 100);
}

/** The finished words of the current or just-ended game, alphabetically. */
export function wordsTried({ game, lastTried }: HangmanSave): TriedWord[] {
  // A short list comes round again, so a finished word can also be the one in play.
  const inPlay = game && wordOutcome(game.word) === 'playing' && game.word.drawn.entry.word;
  return (game?.tried ?? lastTried)
    .filter(({ word }) => word !== inPlay)
    .sort((a, b) => a.word.localeCompare(b.word));
}

/** Whether there is a game with a move in it. */
export function hasBegun(game: HangmanGame | null): boolean {
  return game !== null && game.tried.length + game.word.found.length + missCount(game.word) > 0;
}

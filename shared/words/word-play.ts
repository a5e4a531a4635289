import * as v from 'valibot';
import type { Outcome } from '../base/game';
import { pick, type Random } from '../base/random';
import { accept, refuse, type Result } from '../base/result';
import { CountSchema, orElse, TextSchema } from '../base/schemas';
import { isSameWord, tilesOf, type Tile } from './letters';
import { spellingsOf } from './marking';
import { DrawnWordSchema } from './schemas';
import { idOf, writtenOf, type DrawnWord } from './types';

export const MISS_LIMIT = 11;

/** One word being guessed, letter by letter. */
export const WordPlaySchema = v.object({
  drawn: DrawnWordSchema,
  found: v.array(TextSchema),
  /** Wrong letters in the order tried, repeats included. */
  missed: v.array(TextSchema),
  /** Misses that are not letters: a letter shown on request, or a wrong try at the whole word. */
  penalties: orElse(CountSchema, 0),
  clueShown: orElse(v.boolean(), false),
  helped: orElse(v.boolean(), true),
});

export type WordPlay = v.InferOutput<typeof WordPlaySchema>;

export interface Move {
  word: WordPlay;
  /** `repeat` is a wrong letter tried again, whether or not it was forgiven. */
  result: 'hit' | 'miss' | 'repeat';
  /** The letter guessed or shown. Null for a try at the whole word. */
  key: string | null;
}

/** "colour/color" is played as its first spelling. A word that a player set is played as it stands. */
function asPlayed(drawn: DrawnWord): DrawnWord {
  const { entry, list } = drawn;
  const [word] = spellingsOf(entry.word);
  if (word === entry.word || list.id === null) return drawn;
  const [written] = spellingsOf(writtenOf(entry));
  return { ...drawn, entry: { ...entry, id: idOf(entry), word, written } };
}

export function beginWord(drawn: DrawnWord): WordPlay {
  return {
    drawn: asPlayed(drawn),
    found: [],
    missed: [],
    penalties: 0,
    clueShown: false,
    helped: false,
  };
}

export function hasClue({ drawn: { entry } }: WordPlay): boolean {
  return Boolean(entry.clue ?? entry.picture ?? entry.category);
}

export function tilesIn({ entry, alphabet }: DrawnWord): Tile[] {
  return tilesOf(entry.word, alphabet);
}

export function isShown({ key }: Tile, word: WordPlay): boolean {
  return key === null || word.found.includes(key);
}

export function tileCount(word: WordPlay, key: string | null): number {
  return tilesIn(word.drawn).filter((tile) => key !== null && tile.key === key).length;
}

function hiddenKeys(word: WordPlay): string[] {
  const keys = tilesIn(word.drawn).flatMap((tile) => (isShown(tile, word) ? [] : (tile.key ?? [])));
  return [...new Set(keys)];
}

export function missCount(word: WordPlay): number {
  return word.missed.length + word.penalties;
}

export function missesLeft(word: WordPlay): number {
  return MISS_LIMIT - missCount(word);
}

export function wordOutcome(word: WordPlay): Outcome {
  if (hiddenKeys(word).length === 0) return 'won';
  return missesLeft(word) <= 0 ? 'lost' : 'playing';
}

/** Null when the key changes nothing: it is already found, is no key, or the word is over. */
export function guessLetter(word: WordPlay, key: string, forgiveRepeats: boolean): Move | null {
  const isGuess = word.drawn.alphabet.keys.includes(key) && !word.found.includes(key);
  if (!isGuess || wordOutcome(word) !== 'playing') return null;
  if (hiddenKeys(word).includes(key)) {
    return { word: { ...word, found: [...word.found, key] }, result: 'hit', key };
  }
  const isRepeat = word.missed.includes(key);
  const missed = isRepeat && forgiveRepeats ? word.missed : [...word.missed, key];
  return { word: { ...word, missed }, result: isRepeat ? 'repeat' : 'miss', key };
}

export function guessWord(word: WordPlay, typed: string): Result<Move> {
  if (wordOutcome(word) !== 'playing') return refuse('word.over');
  if (!/\p{L}/u.test(typed)) return refuse('word.typeFirst');
  return accept(
    isSameWord(typed, word.drawn.entry.word, word.drawn.alphabet)
      ? {
          word: { ...word, found: [...word.found, ...hiddenKeys(word)] },
          result: 'hit',
          key: null,
        }
      : { word: { ...word, penalties: word.penalties + 1 }, result: 'miss', key: null },
  );
}

/** Costs one miss, and neither wins the word nor loses it. */
export function showLetter(word: WordPlay, random: Random): Result<Move> {
  const hidden = hiddenKeys(word);
  if (wordOutcome(word) !== 'playing') return refuse('word.over');
  if (hidden.length <= 1) return refuse('word.lastLetter');
  if (missesLeft(word) <= 1) return refuse('word.lastMiss');
  const key = pick(hidden, random);
  return accept({
    word: { ...word, found: [...word.found, key], penalties: word.penalties + 1, helped: true },
    result: 'hit',
    key,
  });
}

import { accept, refuse, type Result } from '../base/result';
import { alphabetOf, keyOf, type Alphabet } from './alphabet';
import { likeliestLanguage, partsOf } from './languages';
import { charactersOf, faultOf, isLetter, looksTurkish, spell, tidy } from './spelling';

export interface Tile {
  text: string;
  /** The key that reveals it, or null when it is shown from the start. */
  key: string | null;
}

/** How these are written by someone who has no key for them. */
const WRITTEN_OUT: Record<string, string> = { Æ: 'AE', Œ: 'OE', ß: 'SS' };

function tilesFor(letter: string, alphabet: Alphabet): Tile[] {
  const key = keyOf(letter, alphabet);
  const parts = [...(WRITTEN_OUT[letter] ?? '')];
  if (key !== undefined || parts.length === 0) return [{ text: letter, key: key ?? null }];
  const tiles = parts.map((text) => ({ text, key: keyOf(text, alphabet) ?? null }));
  return letter === 'ß' ? [{ text: letter, key: tiles[0]?.key ?? null }] : tiles;
}

/** `word` is in upper case already, as in an entry. */
export function tilesOf(word: string, alphabet: Alphabet): Tile[] {
  return charactersOf(word).flatMap((text) => {
    if (!isLetter(text)) return { text, key: null };
    return partsOf(text).flatMap((part) => tilesFor(part, alphabet));
  });
}

function lettersTyped(text: string, { language }: Alphabet): string[] {
  return charactersOf(spell(tidy(text), language))
    .filter(isLetter)
    .flatMap(partsOf);
}

/** The key that a `KeyboardEvent.key` guesses, if any. */
export function keyForTyped(text: string, alphabet: Alphabet): string | null {
  if (alphabet.keys.includes(text)) return text;
  if (charactersOf(text).length !== 1) return null;
  const [letter, ...others] = lettersTyped(text, alphabet);
  return (letter && others.length === 0 && keyOf(letter, alphabet)) || null;
}

/** The keys that composed text guesses, each once. An input method can give several letters at a time. */
export function keysForComposed(text: string, alphabet: Alphabet): string[] {
  const letters = lettersTyped(text.normalize(), alphabet);
  return [...new Set(letters.flatMap((letter) => keyOf(letter, alphabet) ?? []))];
}

/** The players' own alphabet if it can play the word, so that the keys give nothing away. */
function alphabetForSetWord(word: string, players: string): Result<Alphabet> {
  const usual = alphabetOf([], { language: players, separateAccents: false });
  const canPlay = ({ text, key }: Tile): boolean => key !== null || !isLetter(text);
  if (usual.ok && tilesOf(word, usual.value).every(canPlay)) return usual;
  const letters = [...new Set(charactersOf(word).filter(isLetter))];
  return alphabetOf(letters, {
    language: likeliestLanguage(letters, players),
    separateAccents: false,
  });
}

/** Checks a word set by a player. The problem never quotes it, since the guessers are watching. */
export function prepareWord(
  typed: string,
  language: string,
): Result<{ word: string; alphabet: Alphabet }> {
  const text = tidy(typed);
  if (text === '') return refuse('word.setFirst');
  const own = looksTurkish(text) ? 'tr' : language;
  const word = spell(text, own);
  const fault = faultOf(word);
  if (fault) return refuse('word.unplayable', { fault });
  const alphabet = alphabetForSetWord(word, own);
  return alphabet.ok ? accept({ word, alphabet: alphabet.value }) : alphabet;
}

/** Whether a try at the whole word is right: it has the same keys in the same order. */
export function isSameWord(typed: string, word: string, alphabet: Alphabet): boolean {
  // Caps Lock turns ß into SS, which is also how the word is written without that key.
  const [tried, wanted] = [typed, word].map((text) =>
    tilesOf(spell(tidy(text), alphabet.language).replaceAll('ß', 'SS'), alphabet)
      .map((tile) => tile.key ?? (isLetter(tile.text) ? tile.text : ''))
      .join(''),
  );
  return tried === wanted;
}

import { accept, refuse, type Result } from '../base/result';
import { alphabetOf, keyOf, type Alphabet } from './alphabet';
import { hasDottedI, likeliestLanguage, partsOf } from './languages';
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
    return (alphabet.language ? partsOf(text) : [text]).flatMap((part) => tilesFor(part, alphabet));
  });
}

function lettersTyped(text: string, { language, turkish }: Alphabet): string[] {
  const letters = charactersOf(spell(tidy(text), turkish)).filter(isLetter);
  return language ? letters.flatMap(partsOf) : letters;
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
function alphabetForSetWord(word: string, turkish: boolean, players: string): Result<Alphabet> {
  const usual = alphabetOf([], { language: players, turkish, separateAccents: false });
  const canPlay = ({ text, key }: Tile): boolean => key !== null || !isLetter(text);
  const isUsual = turkish === hasDottedI(players);
  if (usual.ok && isUsual && tilesOf(word, usual.value).every(canPlay)) return usual;
  const letters = [...new Set(charactersOf(word).filter(isLetter))];
  const language = likeliestLanguage(letters, turkish ? 'tr' : players);
  return alphabetOf(letters, { ...(language && { language }), turkish, separateAccents: false });
}

/** Checks a word set by a player. The problem never quotes it, since the guessers are watching. */
export function prepareWord(
  typed: string,
  language: string,
): Result<{ word: string; alphabet: Alphabet }> {
  const text = tidy(typed);
  if (text === '') return refuse('word.setFirst');
  const turkish = hasDottedI(language) || looksTurkish(text);
  const word = spell(text, turkish);
  const fault = faultOf(word);
  if (fault) return refuse('word.unplayable', { fault });
  const alphabet = alphabetForSetWord(word, turkish, language);
  return alphabet.ok ? accept({ word, alphabet: alphabet.value }) : alphabet;
}

/** Whether a try at the whole word is right: it has the same keys in the same order. */
export function isSameWord(typed: string, word: string, alphabet: Alphabet): boolean {
  // Caps Lock turns ß into SS, which is also how the word is written without that key.
  const [tried, wanted] = [typed, word].map((text) =>
    tilesOf(spell(tidy(text), alphabet.turkish).replaceAll('ß', 'SS'), alphabet)
      .map((tile) => tile.key ?? (isLetter(tile.text) ? tile.text : ''))
      .join(''),
  );
  return tried === wanted;
}

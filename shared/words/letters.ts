import { accept, refuse, type Result } from '../result';
import { fullAlphabetFor, TURKISH } from './alphabets';
import { MAX_KEYS } from './limits';
import { charactersOf, faultOf, isAToZ, isLetter, looksTurkish, spell, tidy } from './spelling';

export interface Alphabet {
  /** In the alphabet's own order. */
  keys: string[];
  turkish: boolean;
  separateAccents: boolean;
}

export interface Tile {
  text: string;
  /** The key that reveals it, or null when it is shown from the start. */
  key: string | null;
}

type Folding = Omit<Alphabet, 'keys'>;

/** Unicode builds these from a letter and an accent, but their readers do not. */
const LETTERS_IN_THEIR_OWN_RIGHT = 'ÑЙЇЎ';

function withoutAccents(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
}

function keyOf(letter: string, { turkish, separateAccents }: Folding): string {
  if (separateAccents || LETTERS_IN_THEIR_OWN_RIGHT.includes(letter)) return letter;
  if (turkish && TURKISH.includes(letter)) return letter;
  if (turkish && letter === 'Î') return 'İ';
  return isAToZ(letter) ? letter : withoutAccents(letter);
}

function keysOf(text: string, folding: Folding): string[] {
  return charactersOf(spell(tidy(text), folding.turkish))
    .filter(isLetter)
    .map((letter) => keyOf(letter, folding));
}

/** `word` is in upper case already, as in an entry. */
export function tilesOf(word: string, alphabet: Alphabet): Tile[] {
  return charactersOf(word).map((text) => ({
    text,
    key: isLetter(text) ? keyOf(text, alphabet) : null,
  }));
}

/** The key that a `KeyboardEvent.key` guesses, if any. */
export function keyForTyped(text: string, alphabet: Alphabet): string | null {
  if (alphabet.keys.includes(text)) return text;
  if (charactersOf(text).length !== 1) return null;
  const [key, ...others] = keysOf(text, alphabet);
  return key !== undefined && others.length === 0 && alphabet.keys.includes(key) ? key : null;
}

/** The keys that composed text guesses, each once. An input method can give several letters at a time. */
export function keysForComposed(text: string, alphabet: Alphabet): string[] {
  const keys = charactersOf(text.normalize()).flatMap((one) => keyForTyped(one, alphabet) ?? []);
  return [...new Set(keys)];
}

/** Pass `turkish` for words in upper case, where a telltale ı has become a plain I. */
export function alphabetOf(
  words: readonly string[],
  separateAccents: boolean,
  turkish = words.some(looksTurkish),
): Result<Alphabet> {
  const folding = { turkish, separateAccents };
  const used = [...new Set(words.flatMap((word) => keysOf(word, folding)))];
  const full = turkish ? [...TURKISH] : fullAlphabetFor(used.map(withoutAccents));
  const keys = [...new Set([...full, ...used])];
  if (keys.length > MAX_KEYS) {
    return refuse('unread.tooManyKeys', { count: keys.length, most: MAX_KEYS });
  }
  if (keys.length > full.length) keys.sort(new Intl.Collator(turkish ? 'tr' : 'en').compare);
  return accept({ keys, ...folding });
}

/** Checks a word set by a player. The problem never quotes it, since the guessers are watching. */
export function prepareWord(typed: string): Result<{ word: string; alphabet: Alphabet }> {
  const text = tidy(typed);
  if (text === '') return refuse('party.typeFirst');
  const turkish = looksTurkish(text);
  const word = spell(text, turkish);
  const fault = faultOf(word);
  if (fault) return refuse('party.unplayable', { fault });
  const alphabet = alphabetOf([word], false, turkish);
  return alphabet.ok ? accept({ word, alphabet: alphabet.value }) : alphabet;
}

/** Whether a try at the whole word is right: it has the same keys in the same order. */
export function isSameWord(typed: string, word: string, alphabet: Alphabet): boolean {
  // Caps Lock turns ß into SS, which is also how the word is written without that key.
  const [tried, wanted] = [typed, word].map((text) =>
    keysOf(text, alphabet).join('').replaceAll('ß', 'SS'),
  );
  return tried === wanted;
}

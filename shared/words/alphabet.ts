import { accept, refuse, type Result } from '../base/result';
import { lettersIn, partsOf } from './languages';
import { MAX_KEYS } from './limits';
import { olderKeyOf, olderKeysFor } from './older-alphabets';
import { withoutAccents } from './spelling';

/** The keys that a word is played with, and what decides which letters each reveals. */
export interface Alphabet {
  /** In the alphabet's own order. */
  keys: string[];
  language?: string;
  /** The capital of i is İ. */
  turkish: boolean;
  separateAccents: boolean;
}

export type Folding = Omit<Alphabet, 'keys'>;

const collators = new Map<string, Intl.Collator>();

function collatorFor({ language, separateAccents }: Folding): Pick<Intl.Collator, 'compare'> {
  // Arabic's own collator takes ا for ء and ت for ة. Here a hamza is an accent on its seat.
  if (language === 'ar') {
    const { compare } = collatorFor({ language: 'en', separateAccents, turkish: false });
    if (separateAccents) return { compare };
    return { compare: (one, other) => compare(withoutAccents(one), withoutAccents(other)) };
  }
  const sensitivity = separateAccents ? 'accent' : 'base';
  const name = `${language} ${sensitivity}`;
  const collator = collators.get(name) ?? new Intl.Collator(language, { sensitivity });
  collators.set(name, collator);
  return collator;
}

/** The key that reveals an upper-case letter, if the alphabet has one. */
export function keyOf(letter: string, alphabet: Alphabet): string | undefined {
  const { keys, language, separateAccents } = alphabet;
  if (!language) return keys.find((key) => key === olderKeyOf(letter, alphabet));
  if (keys.includes(letter)) return letter;
  const { compare } = collatorFor(alphabet);
  const sameAs = (form: string): string | undefined => keys.find((key) => compare(key, form) === 0);
  // A collator takes a vowel sign for a letter, but it shares its consonant's tile.
  return sameAs(letter) ?? (separateAccents ? undefined : sameAs(withoutAccents(letter)));
}

function keysFor(language: string, used: readonly string[], folding: Folding): string[] {
  const isPlain = (letter: string): boolean => letter.normalize('NFD') === letter;
  // The two kana say the same, so the keys are in the one that the words use.
  const isHiragana = (letter: string): boolean => /\p{Script=Hiragana}/u.test(letter);
  const own = lettersIn(language).filter(
    (letter) => language !== 'ja' || isHiragana(letter) === used.some(isHiragana),
  );
  const { compare } = collatorFor(folding);
  const keys: string[] = [];
  for (const letter of [...own.filter(isPlain), ...own]) {
    if (!keys.some((key) => compare(key, letter) === 0)) keys.push(letter);
  }
  for (const letter of used) {
    if (keys.length > MAX_KEYS) break;
    if (keyOf(letter, { ...folding, keys }) !== undefined) continue;
    keys.push(folding.separateAccents ? letter : withoutAccents(letter));
  }
  return keys.sort(compare);
}

/** The language's whole alphabet, and keys for any of these upper-case letters that it lacks. */
export function alphabetOf(letters: readonly string[], folding: Folding): Result<Alphabet> {
  const { language } = folding;
  const keys = language
    ? keysFor(language, letters.flatMap(partsOf), folding)
    : olderKeysFor(letters, folding);
  return keys.length > MAX_KEYS
    ? refuse('unread.tooManyKeys', { most: MAX_KEYS })
    : accept({ keys, ...folding });
}

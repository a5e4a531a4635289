import { accept, refuse, type Result } from '../base/result';
import { groupsIn, partsOf } from './languages';
import { MAX_KEYS } from './limits';
import { withoutAccents } from './spelling';

/** The keys that a word is played with, and what decides which letters each reveals. */
export interface Alphabet {
  /** In the alphabet's own order. */
  keys: string[];
  language: string;
  separateAccents: boolean;
}

type Folding = Omit<Alphabet, 'keys'>;

const collators = new Map<boolean, Intl.Collator>();

/** Unicode's own order, which is the same on every system. Electron lacks that of many languages. */
function comparer(separateAccents: boolean): (one: string, other: string) => number {
  const collator =
    collators.get(separateAccents) ??
    new Intl.Collator('en', { sensitivity: separateAccents ? 'accent' : 'base' });
  collators.set(separateAccents, collator);
  return collator.compare;
}

/** The key that reveals an upper-case letter, if the alphabet has one. */
export function keyOf(
  letter: string,
  { keys, language, separateAccents }: Alphabet,
): string | undefined {
  if (keys.includes(letter)) return letter;
  const compare = comparer(separateAccents);
  if (separateAccents) return keys.find((key) => compare(key, letter) === 0);
  // A vowel sign counts as an accent here, since it shares its consonant's tile.
  const forms = [letter, withoutAccents(letter)];
  const kin = forms.flatMap(
    (form) => groupsIn(language).find((group) => group.includes(form)) ?? form,
  );
  return kin.find((one) => keys.includes(one)) ?? keys.find((key) => compare(key, letter) === 0);
}

function ownKeys({ language, separateAccents }: Folding, used: readonly string[]): string[] {
  // The two kana say the same, so the keys are in the one that the words use.
  const isHiragana = (letter: string): boolean => /\p{Script=Hiragana}/u.test(letter);
  const wantsHiragana = language === 'ja' && used.some(isHiragana);
  const compare = comparer(true);
  return groupsIn(language).flatMap((group) => {
    const letters = group.filter((letter) => isHiragana(letter) === wantsHiragana);
    if (!separateAccents) return letters.slice(0, 1);
    return letters.filter(
      (letter, at) => letters.findIndex((one) => compare(one, letter) === 0) === at,
    );
  });
}

/** The language's whole alphabet, and keys for any of these upper-case letters that it lacks. */
export function alphabetOf(letters: readonly string[], folding: Folding): Result<Alphabet> {
  const used = letters.flatMap(partsOf);
  const keys = ownKeys(folding, used);
  for (const letter of used) {
    if (keys.length > MAX_KEYS) break;
    if (keyOf(letter, { ...folding, keys }) !== undefined) continue;
    const key = folding.separateAccents ? letter : withoutAccents(letter);
    const place = keys.findIndex((other) => comparer(true)(other, key) > 0);
    keys.splice(place < 0 ? keys.length : place, 0, key);
  }
  return keys.length > MAX_KEYS
    ? refuse('unread.tooManyKeys', { most: MAX_KEYS })
    : accept({ keys, ...folding });
}

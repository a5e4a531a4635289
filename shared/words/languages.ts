import { disassemble } from 'es-hangul';
import { EXEMPLARS } from '../languages/exemplars';
import { isLetter, spell } from './spelling';

export const LANGUAGES = [...EXEMPLARS.keys(), 'ko'];

const FIRST_JAMO = 0x3131;
const JAMO_COUNT = 51;

/** Languages in which the capital of i is İ. */
export function hasDottedI(language: string | undefined): boolean {
  return language === 'tr' || language === 'az';
}

/** A letter as the keys take it: a Korean syllable as its jamo, and Ĳ as I and J. */
export function partsOf(letter: string): string[] {
  if (/\p{Script=Hangul}/u.test(letter)) return [...disassemble(letter)];
  return /[Ĳ-ĳǄ-ǌ]/.test(letter) ? [...letter.normalize('NFKC')] : [letter];
}

function rawLettersOf(language: string): string[] {
  if (language === 'ko') {
    return Array.from({ length: JAMO_COUNT }, (_, n) => String.fromCharCode(FIRST_JAMO + n));
  }
  // Braces hold pairs such as "ch", whose letters have keys of their own.
  const letters = [...(EXEMPLARS.get(language) ?? '').replace(/\{[^}]*\}/g, '')];
  // Reversed, so that full-size kana come before their small forms. Kanji fit no keyboard.
  return language === 'ja' ? letters.filter((one) => !/\p{sc=Han}/u.test(one)).reverse() : letters;
}

const known = new Map<string, string[]>();

/** Every letter of a language in upper case, accented forms included. */
export function lettersIn(language: string): string[] {
  const letters = known.get(language) ?? [
    ...new Set(
      rawLettersOf(language)
        .filter(isLetter)
        .flatMap((letter) => partsOf(spell(letter, hasDottedI(language)))),
    ),
  ];
  known.set(language, letters);
  return letters;
}

/** Which of these letters the language lacks. A vowel sign goes with the letter that carries it. */
export function strangersTo(language: string, letters: readonly string[]): string[] {
  const own = new Set(lettersIn(language));
  return letters.filter((letter) =>
    partsOf(letter).some((part) => !own.has(part) && !own.has(part.replace(/\p{M}+$/u, ''))),
  );
}

/** The language that has the most of these letters. Undefined if none has as many as half. */
export function likeliestLanguage(
  letters: readonly string[],
  preferred: string,
): string | undefined {
  let best: string | undefined;
  let fewest = letters.length / 2 + 0.5;
  for (const language of [preferred, ...LANGUAGES]) {
    const { length } = strangersTo(language, letters);
    if (length < fewest) [best, fewest] = [language, length];
    if (fewest === 0) break;
  }
  return best;
}

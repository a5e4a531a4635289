import { disassemble } from 'es-hangul';
import { aboutLanguage, LANGUAGES, UNKNOWN_LANGUAGE } from '../languages/table';
import { charactersOf } from './spelling';

/** A letter as the keys take it: a Korean syllable as its jamo, and Ĳ as I and J. */
export function partsOf(letter: string): string[] {
  if (/\p{Script=Hangul}/u.test(letter)) return [...disassemble(letter)];
  return /[Ĳ-ĳǄ-ǌ]/.test(letter) ? [...letter.normalize('NFKC')] : [letter];
}

/** The letters that share each key, in the alphabet's order. */
export function groupsIn(language: string): string[][] {
  return (aboutLanguage(language).letters.match(/\S+/g) ?? []).map(charactersOf);
}

/** Every letter of a language in upper case, accented forms included. */
export function lettersIn(language: string): string[] {
  return groupsIn(language).flat();
}

/** Which of these letters the language lacks. A vowel sign goes with the letter that carries it. */
export function strangersTo(language: string, letters: readonly string[]): string[] {
  const own = new Set(lettersIn(language));
  return letters.filter((letter) =>
    partsOf(letter).some((part) => !own.has(part) && !own.has(part.replace(/\p{M}+$/u, ''))),
  );
}

/** The language that has the most of these letters. It must have at least half. */
export function likeliestLanguage(letters: readonly string[], preferred: string): string {
  let best = UNKNOWN_LANGUAGE;
  let fewest = letters.length / 2 + 0.5;
  for (const language of [preferred, ...LANGUAGES]) {
    const { length } = strangersTo(language, letters);
    if (length < fewest) [best, fewest] = [language, length];
    if (fewest === 0) break;
  }
  return best;
}

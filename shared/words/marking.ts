// What makes a spelling right.
import { aboutLanguage } from '../languages/table';
import { align, slipsIn, type Mark } from './alignment';
import { EMOJI } from './pictures';
import { charactersOf, letterCount, tidy } from './spelling';
import { writtenOf, type Capitals, type Entry, type Spelling } from './types';

/** An apostrophe or a hyphen is part of a word, even at its end. */
const AROUND_A_PHRASE = /^[\s¿¡"“”„«»….]+|[\s?!.,;:…"“”„«»。？！؟،؛।]+$/gu;

const PICTURES = new RegExp(EMOJI, 'gu');

/** Nobody can be asked for an emoji, for one shape of apostrophe or hyphen, or for ĳ as a single letter. */
export function lettersOf(text: string): string[] {
  const plain = tidy(text.replace(PICTURES, ' '))
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replace(/[Ĳĳ]/g, (ligature) => ligature.normalize('NFKC'));
  return charactersOf(plain);
}

/** "colour/color" has two. "km/h" has one, since a lone letter is no spelling. */
export function spellingsOf(written: string): [string, ...string[]] {
  const [first = '', ...others] = written.split(/ ?\/ ?/);
  return [first, ...others].every((one) => letterCount(one) > 1) ? [first, ...others] : [written];
}

function isOptional(sign: string, language: string): boolean {
  return aboutLanguage(language).optional?.test(sign) ?? false;
}

/** The letters that have to be written, each with any marks that need not be. */
function lettersToWrite(text: string, language: string): string[] {
  const letters = lettersOf(lettersOf(text).join('').replace(AROUND_A_PHRASE, ''));
  return letters.filter((letter) => ![...letter].every((sign) => isOptional(sign, language)));
}

/** Every sign that writing a word takes, in any of its spellings. */
export function signsIn({ written, language }: Spelling): string[] {
  const letters = spellingsOf(written).flatMap((one) => lettersToWrite(one, language));
  return [...letters.join('')].filter((sign) => !isOptional(sign, language));
}

function sameLetterIn({
  language,
  capitals,
}: Spelling): (tried: string, wanted: string) => boolean {
  const isCapitalOf = (capital: string, small: string): boolean =>
    capital === small.toLocaleUpperCase(language) || (capital === 'ẞ' && small === 'ß');
  const marksOf = (letter: string): string[] =>
    [...letter].filter((sign) => isOptional(sign, language));
  const bare = (letter: string): string =>
    [...letter].filter((sign) => !isOptional(sign, language)).join('');
  return (tried, wanted) => {
    // A mark may be left out. One that is written must not contradict the list's.
    const printed = marksOf(wanted);
    if (printed.length > 0 && marksOf(tried).some((mark) => !printed.includes(mark))) return false;
    const [one, other] = [bare(tried), bare(wanted)];
    if (one === other || capitals === 'exact') return one === other;
    return isCapitalOf(one, other) || (capitals === 'ignored' && isCapitalOf(other, one));
  };
}

/** A try lined up with the right spelling that it is nearest to. */
export function marksOn(typed: string, spelling: Spelling): Mark[] {
  const { written, language } = spelling;
  return [...new Set([...spellingsOf(written), written])]
    .map((one) =>
      align(lettersToWrite(typed, language), lettersToWrite(one, language), sameLetterIn(spelling)),
    )
    .reduce((nearest, marks) => (slipsIn(marks) < slipsIn(nearest) ? marks : nearest));
}

export function isRight(typed: string, spelling: Spelling): boolean {
  return slipsIn(marksOn(typed, spelling)) === 0;
}

/**
 * How a whole list's capitals are marked. A phone or a word processor puts one at the start of every
 * line, so a list like that gives null until a parent has said whether they `count`.
 */
export function capitalsOf(
  entries: readonly Entry[],
  language: string,
  count: boolean | undefined,
): Capitals | null {
  const words = entries.map(writtenOf);
  if (!words.some((word) => /\p{Ll}/u.test(word.replaceAll('ß', '')))) return 'ignored';
  if (aboutLanguage(language).capitals === 'makeWords') return 'exact';
  if (count !== undefined) return count ? 'needed' : 'ignored';
  return words.some((word) => /^\P{L}*\p{Ll}/u.test(word)) ? 'needed' : null;
}

/** Beside "March", "march" is another word, whatever goes for the rest of the list. */
export function capitalsFor(
  entry: Entry,
  all: readonly Entry[],
  capitals: Capitals | null,
): Capitals {
  const hasTwin = all.some((other) => other.word === entry.word && other.written !== entry.written);
  return hasTwin ? 'exact' : (capitals ?? 'needed');
}

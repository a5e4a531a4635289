import { message, type Message } from '../base/message';
import { aboutLanguage } from '../languages/table';
import { MAX_WORD_LENGTH } from './limits';

/** A character with the accents that sit on it. */
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
// Unicode counts ª and º as letters, but they belong to the number before them.
const LETTER = /^(?![ªº])[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
const UNTIDY = /[^!-~ ]|^ | $| {2}/;
const INVISIBLE = /[\0\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
/** How type is set, which a PDF hands over in place of letters: ﬁ, and Arabic's joined shapes. */
const TYPESET = /[\uFB00-\uFDF1\uFE70-\uFEFC]/g;
const UNREADABLE = /[\p{Cc}\p{Cs}\uFFFD]/u;

export function charactersOf(word: string): string[] {
  return word.match(CHARACTER) ?? [];
}

export function isLetter(character: string): boolean {
  return LETTER.test(character);
}

export function hasLetter(text: string): boolean {
  return /[a-z]/i.test(text) || [...text].some(isLetter);
}

/** Most lists hold nothing else, and such words need none of the slower Unicode handling. */
export function isAToZ(word: string): boolean {
  return /^[A-Za-z]+$/.test(word);
}

export function letterCount(word: string): number {
  return isAToZ(word) ? word.length : charactersOf(word).filter(isLetter).length;
}

export function withoutAccents(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
}

export function looksTurkish(text: string): boolean {
  return /[ıİğĞ]|[iI]\u0307|[gG]\u0306/.test(text);
}

/** One line, single spaces, composed accents, no ligatures and nothing invisible. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text
    .replace(TYPESET, (shape) => shape.normalize('NFKC'))
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

export function isUnreadable(text: string): boolean {
  return UNREADABLE.test(text);
}

/** A tidy word as the tiles show it. */
export function spell(word: string, language: string): string {
  const keepsDot = aboutLanguage(language).capitals === 'dottedI';
  if (!keepsDot && isAToZ(word)) return word.toUpperCase();
  return (keepsDot ? word.replace(/i\u0307?/g, 'İ') : word)
    .replaceAll('ẞ', 'ß')
    .replace(/[^ß]+/g, (stretch) => stretch.toUpperCase())
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFC');
}

/** Why a spelled word cannot be played. It never quotes the word, which may be a secret. */
export function faultOf(word: string): Message | undefined {
  if (isUnreadable(word)) return message('skipped.unreadable');
  if (!hasLetter(word)) return message('skipped.noLetters');
  if (word.length > MAX_WORD_LENGTH && [...word].length > MAX_WORD_LENGTH) {
    return message('skipped.tooLong', { most: MAX_WORD_LENGTH });
  }
  return undefined;
}

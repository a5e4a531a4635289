import { align, type Mark } from '../../words/alignment';
import { charactersOf, tidy } from '../../words/spelling';
import type { Word } from './state';

export function writtenOf({ entry }: Pick<Word, 'entry'>): string {
  return entry.written ?? entry.word;
}

/** Nobody can be asked for one shape of apostrophe or hyphen, or for ĳ as a single letter. */
export function lettersOf(text: string): string[] {
  const plain = tidy(text)
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replace(/[Ĳĳ]/g, (ligature) => ligature.normalize('NFKC'));
  return charactersOf(plain);
}

function sameLetterIn({ language, ignoresCase }: Word): (tried: string, wanted: string) => boolean {
  const isCapitalOf = (capital: string, small: string): boolean =>
    capital === small.toLocaleUpperCase(language) || (capital === 'ẞ' && small === 'ß');
  return (tried, wanted) =>
    tried === wanted || isCapitalOf(tried, wanted) || (ignoresCase && isCapitalOf(wanted, tried));
}

/** Only the exact spelling is right, except that an extra capital is forgiven. */
export function isRight(typed: string, word: Word): boolean {
  const [tried, wanted, isSame] = [
    lettersOf(typed),
    lettersOf(writtenOf(word)),
    sameLetterIn(word),
  ];
  return (
    tried.length === wanted.length &&
    tried.every((letter, place) => isSame(letter, wanted[place] ?? ''))
  );
}

export function marksOn(typed: string, word: Word): Mark[] {
  return align(lettersOf(typed), lettersOf(writtenOf(word)), sameLetterIn(word));
}

const GAP = '_____';

/** The clue with a gap wherever it has the word, even inside a longer one. */
export function clueWithGap(word: Word): string | undefined {
  const pattern = writtenOf(word)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['‘’]/g, "['‘’]");
  // "a" and "an" are inside too many words to be hidden in all of them.
  const whole = word.entry.word.length < 3 ? `(?<!\\p{L})${pattern}(?!\\p{L})` : pattern;
  return word.entry.clue?.replace(new RegExp(whole, 'giu'), GAP).replace(/_{2,}/g, GAP);
}

/** The clue, if it is a sentence with a gap for the word. */
export function gapSentence(word: Word): string | undefined {
  const clue = clueWithGap(word);
  return clue?.includes(GAP) ? clue : undefined;
}

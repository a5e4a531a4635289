import { spellingsOf } from '../../words/marking';
import { hasLetter, letterCount } from '../../words/spelling';
import type { Word } from './state';
import { spellingOf } from './word';

const GAP = '_____';
/** Another word gets a sign of its own, or a child could not tell which gap to fill. */
const HIDDEN = '•••';

/** "a" and "an" are inside too many words to be hidden in all of them. */
const FEWEST_LETTERS_INSIDE = 3;

/** Finds a spelling with or without its accents and vowel signs, and whatever punctuation is around it. */
function patternFor(spelling: string): string {
  const bare = spelling.normalize('NFD').replace(/\p{M}|^[^\p{L}\d]+|[^\p{L}\d\p{M}]+$/gu, '');
  const signs = [...bare].map((sign) =>
    /['‘’]/.test(sign) ? "['‘’]" : `\\u{${sign.codePointAt(0)?.toString(16)}}\\p{M}*`,
  );
  return letterCount(spelling) < FEWEST_LETTERS_INSIDE
    ? `(?<![\\p{L}\\p{M}])${signs.join('')}(?!\\p{L})`
    : signs.join('');
}

function patternsFor(words: readonly Word[]): string {
  const spellings = words.flatMap((word) => spellingsOf(spellingOf(word).written));
  return spellings
    .sort((a, b) => b.length - a.length)
    .map(patternFor)
    .join('|');
}

/** The clue with a gap wherever it has the word, even inside a longer one. `others` are hidden too. */
export function clueWithGap(word: Word, others: readonly Word[] = []): string | undefined {
  const own = new RegExp(`^(?:${patternsFor([word])})$`, 'iu');
  return word.entry.clue
    ?.normalize('NFD')
    .replace(new RegExp(patternsFor([word, ...others]), 'giu'), (found) =>
      own.test(found) ? GAP : HIDDEN,
    )
    .replace(/_{2,}/g, GAP)
    .normalize();
}

/** The clue, if it is a sentence with a gap for the word. */
export function gapSentence(word: Word, others: readonly Word[] = []): string | undefined {
  const clue = clueWithGap(word, others);
  return clue?.includes(GAP) ? clue : undefined;
}

/** Whether a child could tell which word is wanted with no sound at all. */
export function hasSilentPrompt(word: Word, others: readonly Word[] = []): boolean {
  return word.entry.picture !== undefined || hasLetter(clueWithGap(word, others) ?? '');
}

/** A word that sounds like another needs more than a sound. */
export function hasPrompt(word: Word, isHeard: boolean, others: readonly Word[] = []): boolean {
  return hasSilentPrompt(word, others) || (isHeard && word.soundAlikes.length === 0);
}

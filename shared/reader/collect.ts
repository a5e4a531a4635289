import { message, type Message } from '../base/message';
import { accept, refuse, type Result } from '../base/result';
import { alphabetOf } from '../words/alphabet';
import { hasDottedI, likeliestLanguage, strangersTo } from '../words/languages';
import {
  MAX_CATEGORIES,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  MAX_NAME_LENGTH,
  MAX_WORD_LENGTH,
} from '../words/limits';
import { LATIN } from '../words/older-alphabets';
import {
  charactersOf,
  faultOf,
  isAToZ,
  isLetter,
  isUnreadable,
  looksTurkish,
  spell,
  tidy,
} from '../words/spelling';
import type { Entry } from '../words/types';
import { alphabetical } from './alphabetical';
import type { Report } from './report';
import { sampleOf } from './sampling';
import type { Place } from './source';
import { FEWEST_IN_A_LIST, LOANWORDS } from './thresholds';

/** An entry as the file has it: not yet tidied or checked. */
export interface Found extends Entry {
  place: Place;
  /** What a report quotes, where that is less than the whole line. */
  quote?: string;
}

export interface WordList {
  /** In alphabetical order, and no word twice. */
  entries: Entry[];
  language?: string;
  turkish: boolean;
  /** Every letter in use, accents kept, so that the alphabet needs no pass through the words. */
  letters: string[];
}

/** With neither, the list has no language. */
export interface LanguageHint {
  given?: string;
  /** What to take it for, unless its letters say otherwise. */
  likely?: string;
}

const DETAILS = ['clue', 'category', 'picture'] as const;
/** What é and its kind become when UTF-8 is opened as Western text and saved again. */
const GARBLED = /[ÃÐÑ][\u00A1-\u00BF]|â€/;

/** Repeats and faults do not count toward the limit, but memory allows only so many of them. */
export const MOST_TO_CHECK = 2 * MAX_ENTRIES;

export function tooManyEntries(): Result<never> {
  return refuse('unread.tooManyEntries', { most: MAX_ENTRIES });
}

function entryOf(found: Found, turkish: boolean): Entry {
  const written = tidy(found.word);
  const entry: Entry = { word: spell(written, turkish) };
  const { clue, category, picture } = found;
  if (written !== entry.word) entry.written = written;
  if (clue && tidy(clue)) entry.clue = tidy(clue);
  if (category && tidy(category)) entry.category = tidy(category);
  if (picture) entry.picture = picture;
  return entry;
}

function faultIn({ word, clue = '', category = '' }: Entry): Message | undefined {
  if (clue.length > MAX_CLUE_LENGTH) return message('skipped.longClue', { most: MAX_CLUE_LENGTH });
  if (category.length > MAX_NAME_LENGTH) {
    return message('skipped.longCategory', { most: MAX_NAME_LENGTH });
  }
  if ((clue && isUnreadable(clue)) || (category && isUnreadable(category))) {
    return message('skipped.unreadable');
  }
  if (word.length <= MAX_WORD_LENGTH && isAToZ(word)) return undefined;
  return GARBLED.test(word) ? message('skipped.garbled') : faultOf(word);
}

interface Checked extends Entry {
  entry: Entry;
  found: Found;
}

function withoutRepeats(sorted: readonly Checked[], report: Report): Entry[] {
  const entries: Entry[] = [];
  let first: Checked | undefined;
  for (const item of sorted) {
    if (item.word !== first?.word) {
      first = item;
      entries.push(item.entry);
      continue;
    }
    const [kept, repeat] = [first.entry, item.entry];
    const [{ line }, { place, quote }] = [first.found.place, item.found];
    const clash = DETAILS.find((key) => kept[key] && repeat[key] && kept[key] !== repeat[key]);
    if (clash) report.skip(place, message('skipped.clash', { line, clash }), quote);
    else {
      for (const key of DETAILS) if (repeat[key]) kept[key] = repeat[key];
      report.merge(place, item.word, line);
    }
  }
  return entries;
}

function playable(all: readonly Found[], turkish: boolean, report: Report): Checked[] {
  const checked: Checked[] = [];
  for (const found of all) {
    const entry = entryOf(found, turkish);
    const fault = faultIn(entry);
    if (fault) report.skip(found.place, fault, found.quote);
    else checked.push({ word: entry.word, entry, found });
  }
  return checked;
}

function lettersOf(entries: readonly Entry[]): string[] {
  const text = entries.map(({ word }) => word).join('\n');
  const plain = [...LATIN].filter((letter) => new RegExp(`${letter}(?!\\p{M})`, 'u').test(text));
  const others = new Set(text.match(/[^\0-\x7F]\p{M}*|[A-Z]\p{M}+/gu));
  return [...plain, ...[...others].filter(isLetter).sort()];
}

function guessLanguage(
  entries: readonly Entry[],
  letters: string[],
  likely: string,
): string | undefined {
  const strangers = new Set(strangersTo(likely, letters));
  if (strangers.size === 0) return likely;
  const sample = sampleOf(entries);
  const foreign = sample.filter(({ word }) => charactersOf(word).some((one) => strangers.has(one)));
  const areLoanwords =
    sample.length > FEWEST_IN_A_LIST && foreign.length <= Math.max(1, LOANWORDS * sample.length);
  return areLoanwords ? likely : likeliestLanguage(letters, likely);
}

/** Names the first line's fault, where there were words but none that can be played. */
function noWords([first]: readonly Found[], turkish: boolean): Result<never> {
  const reason = first && faultIn(entryOf(first, turkish));
  return reason
    ? refuse('unread.nothingPlayable', { line: first.place.line, reason })
    : refuse('unread.noWords');
}

/** Turns what a file holds into a list in which every word can be won. */
export function collect(
  found: readonly Found[],
  { given, likely }: LanguageHint,
  report: Report,
): Result<WordList> {
  if (found.length > MOST_TO_CHECK) return tooManyEntries();
  const turkish = given
    ? hasDottedI(given)
    : hasDottedI(likely) ||
      found.some((item) => looksTurkish(item.word) && faultIn(entryOf(item, true)) === undefined);
  const checked = playable(found, turkish, report);
  if (checked.length === 0) return noWords(found, turkish);
  const letters = lettersOf(checked);
  const guessed = likely && (turkish ? 'tr' : guessLanguage(checked, letters, likely));
  const language = given ?? guessed;
  const entries = withoutRepeats(alphabetical(checked, { language, turkish }), report);
  if (entries.length > MAX_ENTRIES) return tooManyEntries();
  const categories = new Set(
    entries.filter((entry) => entry.category).map((entry) => entry.category),
  );
  if (categories.size > MAX_CATEGORIES) {
    return refuse('unread.tooManyCategories', { most: MAX_CATEGORIES });
  }
  const alphabet = alphabetOf(letters, { language, turkish, separateAccents: false });
  return alphabet.ok
    ? accept({ entries, ...(language && { language }), turkish, letters })
    : alphabet;
}

import { message, type Message } from '../../messages/message';
import { accept, refuse, type Result } from '../../result';
import { LATIN } from '../alphabets';
import { alphabetOf } from '../letters';
import {
  MAX_CATEGORIES,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  MAX_NAME_LENGTH,
  MAX_WORD_LENGTH,
} from '../limits';
import { faultOf, isAToZ, isLetter, isUnreadable, looksTurkish, spell, tidy } from '../spelling';
import type { Entry } from '../types';
import { alphabetical } from './alphabetical';
import type { Place, Report } from './report';

/** An entry as the file has it: not yet tidied or checked. */
export type Found = Entry & Place;

export interface WordList {
  /** In alphabetical order, and no word twice. */
  entries: Entry[];
  turkish: boolean;
  /** Every letter in use, accents kept, so that the alphabet needs no pass through the words. */
  letters: string[];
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
  const entry: Entry = { word: spell(tidy(found.word), turkish) };
  const { clue, category, picture } = found;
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
  place: Place;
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
    const clash = DETAILS.find((key) => kept[key] && repeat[key] && kept[key] !== repeat[key]);
    if (clash) report.skip(item.place, message('skipped.clash', { line: first.place.line, clash }));
    else {
      Object.assign(kept, repeat);
      report.merge(item.place, item.word, first.place.line);
    }
  }
  return entries;
}

function playable(found: readonly Found[], turkish: boolean, report: Report): Checked[] {
  const checked: Checked[] = [];
  for (const place of found) {
    const entry = entryOf(place, turkish);
    const fault = faultIn(entry);
    if (fault) report.skip(place, fault);
    else checked.push({ word: entry.word, entry, place });
  }
  return checked;
}

function lettersOf(entries: readonly Entry[]): string[] {
  const text = entries.map(({ word }) => word).join('\n');
  const plain = [...LATIN].filter((letter) => new RegExp(`${letter}(?!\\p{M})`, 'u').test(text));
  const others = new Set(text.match(/[^\0-\x7F]\p{M}*|[A-Z]\p{M}+/gu));
  return [...plain, ...[...others].filter(isLetter).sort()];
}

/** Turns what a file holds into a list in which every word can be won. */
export function collect(found: readonly Found[], report: Report): Result<WordList> {
  if (found.length > MOST_TO_CHECK) return tooManyEntries();
  const turkish = found.some(
    (item) => looksTurkish(item.word) && faultIn(entryOf(item, true)) === undefined,
  );
  const checked = playable(found, turkish, report);
  const letters = lettersOf(checked);
  const entries = withoutRepeats(alphabetical(checked, turkish), report);
  if (entries.length === 0) return refuse('unread.noWords');
  if (entries.length > MAX_ENTRIES) return tooManyEntries();
  const categories = new Set(
    entries.filter((entry) => entry.category).map((entry) => entry.category),
  );
  if (categories.size > MAX_CATEGORIES) {
    return refuse('unread.tooManyCategories', { most: MAX_CATEGORIES });
  }
  const alphabet = alphabetOf(letters, false, turkish);
  if (!alphabet.ok) return alphabet;
  return accept({ entries, turkish, letters });
}

import { message, type Message } from '../base/message';
import { accept, refuse, type Result } from '../base/result';
import { alphabetOf } from '../words/alphabet';
import { proposeLanguage, type Proposal } from '../words/choosing-language';
import { withIds } from '../words/edits';
import { lettersIn } from '../words/languages';
import {
  MAX_CATEGORIES,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  MAX_NAME_LENGTH,
  MAX_WORD_LENGTH,
} from '../words/limits';
import { lettersOf } from '../words/marking';
import { faultOf, isAToZ, isLetter, isUnreadable, spell, tidy } from '../words/spelling';
import { writtenOf, type Entry } from '../words/types';
import type { Report } from './report';
import { sampleOf } from './sampling';
import type { Place } from './source';

/** An entry as the file has it: not yet tidied or checked. */
export interface Found extends Entry {
  place: Place;
  /** What a report quotes, where that is less than the whole line. */
  quote?: string;
}

export interface WordList extends Proposal {
  /** In the order that they were written, and no word twice. */
  entries: Entry[];
  /** Every letter in use, accents kept, so that the alphabet needs no pass through the words. */
  letters: string[];
}

export interface LanguageHint {
  /** The parent's choice, or else the file's own. */
  given?: string;
  family?: readonly string[];
}

const DETAILS = ['clue', 'category', 'picture'] as const;
/** What é and its kind become when UTF-8 is opened as Western text and saved again. */
const GARBLED = /[ÃÐÑ][\u00A1-\u00BF]|â€/;

/** Repeats and faults do not count toward the limit, but memory allows only so many of them. */
export const MOST_TO_CHECK = 2 * MAX_ENTRIES;

export function tooManyEntries(): Result<never> {
  return refuse('unread.tooManyEntries', { most: MAX_ENTRIES });
}

function entryOf(found: Found, language: string): Entry {
  const written = tidy(found.word);
  const entry: Entry = { word: spell(written, language) };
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

/** "essen" and "Essen" are two words. One that is all in capitals may be either, so it is a repeat. */
function isSameWord(one: Entry, other: Entry): boolean {
  return (
    !one.written ||
    !other.written ||
    lettersOf(one.written).join() === lettersOf(other.written).join()
  );
}

function withoutRepeats(all: readonly Checked[], report: Report): Entry[] {
  const entries: Entry[] = [];
  const firsts = new Map<string, Checked>();
  const twins = new Map<string, Checked[]>();
  for (const item of all) {
    const namesake = firsts.get(item.word);
    const alike = namesake && [namesake, ...(twins.get(item.word) ?? [])];
    const first = alike?.find(({ entry }) => isSameWord(entry, item.entry));
    if (!first) {
      if (namesake && twins.size === 0)
        report.assume(
          message('assumed.twins', {
            one: writtenOf(namesake.entry),
            other: writtenOf(item.entry),
          }),
        );
      if (alike) twins.set(item.word, [...alike.slice(1), item]);
      else firsts.set(item.word, item);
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
  return twins.size > 0 ? withIds(entries, new Map()) : entries;
}

function playable(all: readonly Found[], language: string, report: Report): Checked[] {
  const checked: Checked[] = [];
  for (const found of all) {
    const entry = entryOf(found, language);
    const fault = faultIn(entry);
    if (fault) report.skip(found.place, fault, found.quote);
    else checked.push({ word: entry.word, entry, found });
  }
  return checked;
}

function lettersUsedIn(entries: readonly Entry[]): string[] {
  const text = entries.map(({ word }) => word).join('\n');
  const plain = lettersIn('en').filter((letter) =>
    new RegExp(`${letter}(?!\\p{M})`, 'u').test(text),
  );
  const others = new Set(text.match(/[^\0-\x7F]\p{M}*|[A-Z]\p{M}+/gu));
  return [...plain, ...[...others].filter(isLetter).sort()];
}

function proposalFor(found: readonly Found[], family: readonly string[]): Proposal {
  const entries = sampleOf(found).map((one) => entryOf(one, 'en'));
  return proposeLanguage(entries.filter((entry) => !faultIn(entry)).map(writtenOf), family);
}

/** Names the first line's fault, where there were words but none that can be played. */
function noWords([first]: readonly Found[], language: string): Result<never> {
  const reason = first && faultIn(entryOf(first, language));
  return reason
    ? refuse('unread.nothingPlayable', { line: first.place.line, reason })
    : refuse('unread.noWords');
}

/** Turns what a file holds into a list in which every word can be won. */
export function collect(
  found: readonly Found[],
  { given, family = ['en'] }: LanguageHint,
  report: Report,
): Result<WordList> {
  if (found.length > MOST_TO_CHECK) return tooManyEntries();
  const proposal = given ? { language: given } : proposalFor(found, family);
  const { language } = proposal;
  const checked = playable(found, language, report);
  if (checked.length === 0) return noWords(found, language);
  const letters = lettersUsedIn(checked);
  const entries = withoutRepeats(checked, report);
  if (entries.length > MAX_ENTRIES) return tooManyEntries();
  const categories = new Set(
    entries.filter((entry) => entry.category).map((entry) => entry.category),
  );
  if (categories.size > MAX_CATEGORIES) {
    return refuse('unread.tooManyCategories', { most: MAX_CATEGORIES });
  }
  const alphabet = alphabetOf(letters, { language, separateAccents: false });
  return alphabet.ok ? accept({ entries, letters, ...proposal }) : alphabet;
}

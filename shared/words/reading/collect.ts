import { accept, refuse, type Result } from '../../result';
import { counted } from '../../text';
import { alphabetOf } from '../letters';
import { MAX_CATEGORIES, MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_NAME_LENGTH } from '../limits';
import {
  charactersOf,
  faultOf,
  isAToZ,
  isLetter,
  isUnreadable,
  looksTurkish,
  spell,
  tidy,
} from '../spelling';
import type { Entry } from '../types';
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

const TOO_MANY_ENTRIES = `It has more than ${counted(MAX_ENTRIES, 'entry', 'entries')}, which is the most a list can hold.`;

const DETAILS = ['clue', 'category', 'picture'] as const;
/** What é and its kind become when UTF-8 is opened as Western text and saved again. */
const GARBLED = /[ÃÐÑ][\u00A1-\u00BF]|â€/;

function entryOf(found: Found, turkish: boolean): Entry {
  const entry: Entry = { word: spell(tidy(found.word), turkish) };
  for (const detail of DETAILS) {
    const text = found[detail] && tidy(found[detail]);
    if (text) entry[detail] = text;
  }
  return entry;
}

function faultIn({ word, clue = '', category = '' }: Entry): string | undefined {
  if (clue.length > MAX_CLUE_LENGTH) return `has a clue longer than ${MAX_CLUE_LENGTH} characters`;
  if (category.length > MAX_NAME_LENGTH) {
    return `has a category longer than ${MAX_NAME_LENGTH} characters`;
  }
  if (isUnreadable(clue + category)) return 'has characters that cannot be read';
  return GARBLED.test(word) ? 'has letters garbled by another program' : faultOf(word);
}

function distinctEntries(found: readonly Found[], turkish: boolean, report: Report): Entry[] {
  const firsts = new Map<string, { entry: Entry; line: number }>();
  for (const item of found) {
    const entry = entryOf(item, turkish);
    const fault = faultIn(entry);
    const first = firsts.get(entry.word);
    if (fault) report.skip(item, `It ${fault}.`);
    else if (!first) firsts.set(entry.word, { entry, line: item.line });
    else {
      const kept = first.entry;
      const clash = DETAILS.find((key) => kept[key] && entry[key] && kept[key] !== entry[key]);
      if (clash) report.skip(item, `It repeats line ${first.line} with another ${clash}.`);
      else {
        first.entry = { ...kept, ...entry };
        report.merge(item, entry.word, first.line);
      }
    }
  }
  return Array.from(firsts.values(), ({ entry }) => entry);
}

function lettersOf(entries: readonly Entry[]): string[] {
  const characters = new Set<string>();
  for (const { word } of entries) {
    for (const character of /\p{M}/u.test(word) ? charactersOf(word) : word) {
      characters.add(character);
    }
  }
  return [...characters].filter(isLetter).sort();
}

export function sortAlphabetically(entries: Entry[], turkish: boolean): void {
  if (!turkish && entries.every(({ word }) => isAToZ(word))) {
    entries.sort((a, b) => (a.word < b.word ? -1 : 1));
    return;
  }
  const { compare } = new Intl.Collator(turkish ? 'tr' : 'en');
  entries.sort((a, b) => compare(a.word, b.word) || (a.word < b.word ? -1 : 1));
}

/** Turns what a file holds into a list in which every word can be won. */
export function collect(found: readonly Found[], report: Report): Result<WordList> {
  const turkish = found.some(
    (item) => looksTurkish(item.word) && faultIn(entryOf(item, true)) === undefined,
  );
  const entries = distinctEntries(found, turkish, report);
  if (entries.length === 0) return refuse('It has no words in it.');
  if (entries.length > MAX_ENTRIES) return refuse(TOO_MANY_ENTRIES);
  const categories = new Set(entries.map((entry) => entry.category));
  categories.delete(undefined);
  if (categories.size > MAX_CATEGORIES) {
    return refuse(`It has more than ${counted(MAX_CATEGORIES, 'category', 'categories')}.`);
  }
  const letters = lettersOf(entries);
  const alphabet = alphabetOf(letters, false, turkish);
  if (!alphabet.ok) return alphabet;
  sortAlphabetically(entries, turkish);
  return accept({ entries, turkish, letters });
}

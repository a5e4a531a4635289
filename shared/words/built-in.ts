import { message, type Message } from '../base/message';
import { aboutLocale, LOCALE_NAMES, LOCALES, languageIn, type Locale } from '../languages/locales';
import type { Edition } from './editions';

export interface BuiltInList {
  id: string;
  file: string;
  /** The language of its words. */
  locale: Locale;
  /** With none, it is a short list for English speakers who are learning that language. */
  edition?: Edition;
  /** A spelling course, which only Spelling offers. Each of its categories is a week's list. */
  isCourse?: true;
}

const FILE_NAMES: Record<Edition, string> = { hangman: 'HANGMAN', children: 'CHANGMAN' };

/** Whose built-in words a language plays. */
function wordsOf(locale: Locale): Locale {
  return aboutLocale(locale).isDraft ? 'en-US' : locale;
}

/** The American lists have the DOS game's own file names. */
function describe(edition: Edition, locale: Locale): BuiltInList {
  const tag = locale === 'en-US' ? [] : [locale];
  const id = [edition, ...tag].join('-').toLowerCase();
  return { id, file: [FILE_NAMES[edition], ...tag, 'LST'].join('.'), locale, edition };
}

const LEARNERS_LISTS: BuiltInList[] = [
  { id: 'spanish', file: 'SPANISH.LST', locale: 'es' },
  { id: 'french', file: 'FRENCH.LST', locale: 'fr' },
  { id: 'german', file: 'GERMAN.LST', locale: 'de' },
];

/** The languages that have built-in lists of their own. */
export const LIST_LOCALES = LOCALES.filter((locale) => wordsOf(locale) === locale);

export const BUILT_IN_LISTS: BuiltInList[] = [
  ...LIST_LOCALES.flatMap((locale) => [describe('hangman', locale), describe('children', locale)]),
  ...LEARNERS_LISTS,
];

/** Only English has a course of its own. Any other is made from the children's reading order. */
export function courseFor(reader: Locale): BuiltInList {
  const locale = wordsOf(reader);
  const file =
    languageIn(locale) === 'en' ? `COURSE.${locale}.LST` : describe('children', locale).file;
  return { id: `course-${locale.toLowerCase()}`, file, locale, isCourse: true };
}

const ALL_LISTS = [...BUILT_IN_LISTS, ...LOCALES.map(courseFor)];

export function builtInList(id: string | null): BuiltInList | undefined {
  return ALL_LISTS.find((list) => list.id === id);
}

export function isBuiltIn(id: string | null): boolean {
  return builtInList(id) !== undefined;
}

/** The id of the list that a language plays until another is chosen. */
export function usualList(edition: Edition, locale: Locale): string {
  return describe(edition, wordsOf(locale)).id;
}

export function builtInListsIn(locale: Locale): BuiltInList[] {
  return BUILT_IN_LISTS.filter((list) => list.locale === wordsOf(locale));
}

/** Its name among the other lists of its language. */
export function kindName({ edition, isCourse }: BuiltInList): Message {
  return message(`builtIn.${isCourse ? 'course' : (edition ?? 'learners')}`);
}

/** A list says which language it is in only when that is not the reader's. */
export function builtInName(list: BuiltInList, reader: Locale): Message {
  const [name, language] = [kindName(list), LOCALE_NAMES[list.locale]];
  return list.locale === reader ? name : message('builtIn.inLanguage', { name, language });
}

import { message, type Showable } from '../base/message';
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

export const BUILT_IN_LISTS: BuiltInList[] = [
  ...LOCALES.filter((locale) => wordsOf(locale) === locale).flatMap((locale) => [
    describe('hangman', locale),
    describe('children', locale),
  ]),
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

/** Whether speakers of a language see it without asking for other languages. */
export function isOfferedIn(list: BuiltInList, locale: Locale): boolean {
  return list.edition ? list.locale === wordsOf(locale) : languageIn(locale) === 'en';
}

/** A list says which language it is in only when that is not the reader's. */
export function builtInName({ edition, isCourse, locale }: BuiltInList, reader: Locale): Showable {
  const language = LOCALE_NAMES[locale];
  const kind = isCourse ? 'course' : edition;
  if (!kind) return language;
  const name = message(`builtIn.${kind}`);
  return locale === reader ? name : message('builtIn.inLanguage', { name, language });
}

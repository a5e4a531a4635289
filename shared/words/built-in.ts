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

export function builtInList(id: string | null): BuiltInList | undefined {
  return BUILT_IN_LISTS.find((list) => list.id === id);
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
export function builtInName({ edition, locale }: BuiltInList, reader: Locale): Showable {
  const language = LOCALE_NAMES[locale];
  if (!edition) return language;
  const name = message(`builtIn.${edition}`);
  return locale === reader ? name : message('builtIn.inLanguage', { name, language });
}

import * as v from 'valibot';
import { aboutLanguage, LANGUAGES, type Language, type LANGUAGE_TABLE } from './table';

type Row = (typeof LANGUAGE_TABLE)[keyof typeof LANGUAGE_TABLE];
type TagsIn<One> = One extends { locales: infer Names } ? keyof Names : never;

export type Locale = TagsIn<Row>;

/** Each language that the app speaks, by its own name. */
export const LOCALE_NAMES: Record<Locale, string> = Object.assign(
  {},
  ...LANGUAGES.map((language) => aboutLanguage(language).locales),
);

const placeOf = (locale: Locale): string =>
  languageIn(locale) === 'en' ? '' : LOCALE_NAMES[locale];

/** English first, and then by their own names. */
export const LOCALES = (Object.keys(LOCALE_NAMES) as Locale[]).sort(
  (a, b) => Number(placeOf(a) > placeOf(b)) - Number(placeOf(a) < placeOf(b)),
);

/** With none, the next of `LocaleWishes` decides. */
export const LocaleSchema = v.optional(v.picklist(LOCALES));

/** Where English is spelt the American way. */
const AMERICAN_REGIONS = ['US', 'PH', 'PR'];

export function languageIn(locale: string): string {
  return locale.replace(/-.*/, '');
}

export function aboutLocale(locale: Locale): Language {
  return aboutLanguage(languageIn(locale));
}

export function directionOf(locale: Locale): 'ltr' | 'rtl' {
  return aboutLocale(locale).direction ?? 'ltr';
}

/** The nearest to a tag such as "fr-CA" or "de_AT.UTF-8", if the app speaks that language. */
export function nearestLocale(tag: string): Locale | undefined {
  const [language, region = 'us'] = tag.toLowerCase().split(/[-_.@]/);
  if (language !== 'en') return LOCALES.find((locale) => languageIn(locale) === language);
  return AMERICAN_REGIONS.includes(region.toUpperCase()) ? 'en-US' : 'en-GB';
}

/** `tags` are the system's languages, the most wanted first. */
export function systemLocaleOf(tags: readonly string[]): Locale {
  return (
    tags.map(nearestLocale).find((locale) => locale && !aboutLocale(locale).isDraft) ?? 'en-US'
  );
}

interface LocaleWishes {
  run: { locale?: Locale };
  player?: { locale?: Locale };
  settings: { locale?: Locale };
  system: Locale;
}

export function localeFor({ run, player, settings, system }: LocaleWishes): Locale {
  return run.locale ?? player?.locale ?? settings.locale ?? system;
}

import { IntlMessageFormat } from 'intl-messageformat';
import type {
  Catalogue,
  LinesId,
  Message,
  MessageId,
  Showable,
  Value,
  ValuesFor,
} from '../base/message';
import { directionOf, languageIn, type Locale } from '../languages/locales';

/** A stretch of a message, with the tag that the catalogue puts round it. */
export interface Part {
  text: string;
  tag?: 'b' | 'name';
}

/** All that it takes to speak one language. */
export interface Phrasebook {
  locale: Locale;
  catalogue: Catalogue;
}

export interface Translator {
  <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string;
  readonly locale: Locale;
  /** The locale without any region. */
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  languageName(language: string): string;
  /** Gives nothing for a message that is absent. */
  text(text: Showable | null | undefined): string;
  parts(message: Message): Part[];
  lines(id: LinesId): readonly string[];
  number(value: number): string;
  percent(value: number): string;
  day(date: Date | string, style?: 'medium' | 'full'): string;
  /** 0 is Sunday. */
  weekday(day: number): string;
}

// Its own way has ICU list every locale that it knows, even for a message with no number in it.
IntlMessageFormat.resolveLocale = (locale) => new Intl.Locale(String(locale));

const TAGS = {
  b: (parts: unknown[]): Part => ({ text: parts.join(''), tag: 'b' }),
  name: (parts: unknown[]): Part => ({ text: parts.join(''), tag: 'name' }),
};

/** It speaks whichever language `current` gives, so it can be kept while the language changes. */
export function createTranslator(current: () => Phrasebook): Translator {
  const formats = new Map<string, IntlMessageFormat>();
  // The boards and the keypad have the digits 0 to 9, so sentences about them do too.
  const intl = (): string => `${current().locale}-u-nu-latn`;

  function valueOf(value: Value): string | number {
    if (typeof value !== 'object') return value;
    if ('id' in value) return text(value);
    // "7, 8 and 9" is right on both sides of the Atlantic, and has one mark less to read.
    return new Intl.ListFormat(intl().replace('en-US', 'en-GB')).format(value.map(text));
  }

  function parts({ id, values }: Message): Part[] {
    const { locale, catalogue } = current();
    if (!values) return [{ text: catalogue[id] }];
    const format = formats.get(`${locale} ${id}`) ?? new IntlMessageFormat(catalogue[id], intl());
    formats.set(`${locale} ${id}`, format);
    const filled = Object.entries(values).map(([name, value]) => [name, valueOf(value)]);
    return [format.format<Part>({ ...TAGS, ...Object.fromEntries(filled) })]
      .flat()
      .map((part) => (typeof part === 'object' ? part : { text: String(part) }));
  }

  function text(said: Showable | null | undefined): string {
    if (!said || typeof said === 'string') return said ?? '';
    return parts(said)
      .map((part) => part.text)
      .join('');
  }

  const members: Pick<Translator, keyof Translator> = {
    get locale() {
      return current().locale;
    },
    get language() {
      return languageIn(current().locale);
    },
    get direction() {
      return directionOf(current().locale);
    },
    languageName: (language) =>
      new Intl.DisplayNames(intl(), { type: 'language' }).of(language) ?? language,
    text,
    parts,
    lines: (id) => current().catalogue[id],
    number: (value) => value.toLocaleString(intl(), { maximumFractionDigits: 0 }),
    // 2023 began on a Sunday.
    weekday: (day) => new Date(2023, 0, 1 + day).toLocaleDateString(intl(), { weekday: 'long' }),
    percent: (value) => (value / 100).toLocaleString(intl(), { style: 'percent' }),
    day: (date, dateStyle = 'medium') => new Date(date).toLocaleDateString(intl(), { dateStyle }),
  };
  const t = (id: MessageId, values?: Message['values']): string => text({ id, values });
  return Object.defineProperties(t, Object.getOwnPropertyDescriptors(members)) as Translator;
}

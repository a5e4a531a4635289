import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en';
import type { Catalogue, LinesId, Message, MessageId, Showable, Value, ValuesFor } from './message';

/** A stretch of a message, with the tag that the catalogue puts round it. */
export interface Part {
  text: string;
  tag?: 'b' | 'name';
}

export interface Translator {
  <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string;
  /** The language that it speaks, without any region. */
  language: string;
  languageName(language: string): string;
  /** Gives nothing for a message that is absent. */
  text(text: Showable | null | undefined): string;
  parts(message: Message): Part[];
  lines(id: LinesId): readonly string[];
  number(value: number): string;
  percent(value: number): string;
  day(date: Date | string, style?: 'medium' | 'full'): string;
}

const TAGS = {
  b: (parts: unknown[]): Part => ({ text: parts.join(''), tag: 'b' }),
  name: (parts: unknown[]): Part => ({ text: parts.join(''), tag: 'name' }),
};

export function createTranslator(catalogue: Catalogue, locale: string): Translator {
  const formats = new Map<MessageId, IntlMessageFormat>();

  function valueOf(value: Value): string | number {
    if (typeof value !== 'object') return value;
    return 'id' in value ? text(value) : new Intl.ListFormat(locale).format(value.map(text));
  }

  function parts({ id, values }: Message): Part[] {
    if (!values) return [{ text: catalogue[id] }];
    const format = formats.get(id) ?? new IntlMessageFormat(catalogue[id], locale);
    formats.set(id, format);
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

  return Object.assign((id: MessageId, values?: Message['values']) => text({ id, values }), {
    language: locale.replace(/-.*/, ''),
    languageName: (language: string) =>
      new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language,
    text,
    parts,
    lines: (id: LinesId) => catalogue[id],
    number: (value: number) => value.toLocaleString(locale, { maximumFractionDigits: 0 }),
    percent: (value: number) => (value / 100).toLocaleString(locale, { style: 'percent' }),
    // The system's locale, because it knows whether the day or the month comes first.
    day: (date: Date | string, dateStyle: 'medium' | 'full' = 'medium') =>
      new Date(date).toLocaleDateString(undefined, { dateStyle }),
  });
}

export function englishTranslator(): Translator {
  return createTranslator(en, 'en-GB');
}

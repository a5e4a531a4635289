// Lists gain a language, and each word its place in the list. Older versions showed them in alphabetical order.
import * as v from 'valibot';
import type { Result } from '../../../../shared/base/result';
import type { WordList } from '../../../../shared/reader/collect';
import { readNotation } from '../../../../shared/reader/formats/notation';
import { likeliestLanguage } from '../../../../shared/words/languages';
import { looksTurkish, spell } from '../../../../shared/words/spelling';
import { writtenOf } from '../../../../shared/words/types';
import { fieldsOf, type Fields, type OldList } from '../migration';

const Renames = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);
const Letters = v.fallback(v.array(v.string()), []);

/** Of a list or of an alphabet. A list with none had A to Z and an English voice, if its letters were Latin. */
export function languageOf({ language, turkish }: Fields, letters: unknown): string {
  if (turkish) return language === 'az' ? language : 'tr';
  return typeof language === 'string'
    ? language
    : likeliestLanguage(v.parse(Letters, letters), 'en');
}

interface OldWords {
  contents: Fields;
  language: string;
  lines: string[];
}

const wordIn = (line: string): string => line.split('\t', 1).join();

/** The bytes have matched their checksum, so they are as Guesswork wrote them. */
export function oldWordsIn(packed: Uint8Array): OldWords {
  const [first = '', ...lines] = new TextDecoder().decode(packed).split('\n').slice(0, -1);
  const contents = fieldsOf(JSON.parse(first));
  return { contents, language: languageOf(contents, contents.letters), lines };
}

/** The places of the lines, in the order that they were shown. */
export function shownOrder({ language, lines }: OldWords): number[] {
  const words = lines.map((line) => spell(wordIn(line), language));
  const { compare } = new Intl.Collator(language);
  return [...words.keys()].sort((a, b) => compare(words[a] ?? '', words[b] ?? ''));
}

export function listWords(packed: unknown): unknown {
  if (!(packed instanceof Uint8Array)) return packed;
  const old = oldWordsIn(packed);
  const {
    contents: { letters, groups },
    language,
    lines,
  } = old;
  const numbered = [...lines];
  shownOrder(old).forEach((line, place) => (numbered[line] = `${place}\t${lines[line]}`));
  return new TextEncoder().encode(
    `${JSON.stringify({ language, letters, groups })}\n${numbered.join('\n')}\n`,
  );
}

export function oldListInFile(id: string, name: string, header: Fields, old: OldWords): OldList {
  return {
    id,
    name,
    language: old.language,
    words: old.lines.map(wordIn),
    renames: v.parse(Renames, header.renames),
  };
}

/** A backup has each list as text, which names its language only if it has one. */
export function oldListInBackup({ id, name, text, renames }: Fields): OldList {
  const stated = /^# language: /m.test(String(text));
  const readAs = (language: string): Result<WordList> =>
    readNotation(String(text), stated ? undefined : language);
  const plain = readAs('en');
  const isTurkish = plain.ok && plain.value.entries.map(writtenOf).some(looksTurkish);
  const read = isTurkish ? readAs('tr') : plain;
  const { entries = [], letters = [], language = 'en' } = read.ok ? read.value : {};
  const words = entries.map(writtenOf);
  return {
    id: String(id),
    name: String(name),
    language: stated ? language : languageOf({ turkish: isTurkish }, letters),
    words,
    renames: v.parse(Renames, renames),
  };
}

/** Such a list's capitals did not count, and nobody was asked. */
export function isCapitalised({ words }: OldList): boolean {
  return !words.some((word) => /^\P{L}*\p{Ll}/u.test(word));
}

export function hasCapitalsToAskAbout(list: OldList): boolean {
  return isCapitalised(list) && list.words.some((word) => /\p{Ll}/u.test(word));
}

/** What the list now has for a word that it once had, as it is written. Undefined if that was removed. */
export function followerOf({
  words,
  language,
  renames,
}: OldList): (word: unknown) => string | undefined {
  const byCapitals = new Map<unknown, string>(words.map((word) => [spell(word, language), word]));
  const renamed = new Map<unknown, string>(renames);
  return (word) => byCapitals.get(word) ?? byCapitals.get(renamed.get(word));
}

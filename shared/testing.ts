import * as v from 'valibot';
import { expect } from 'vitest';
import { catalogueOf, translatorFor } from '../scripts/messages/catalogues';
import type { Message } from './base/message';
import type { Result } from './base/result';
import { prepareWord } from './words/letters';
import type { DrawnWord } from './words/types';
import { beginWord, guessLetter, type WordPlay } from './words/word-play';

export const t = translatorFor('en-US');

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${t.text(result.problem)}`);
  return result.value;
}

export function problemOf(result: Result<unknown>): string {
  if (result.ok) throw new Error(`Accepted: ${JSON.stringify(result.value)}`);
  return t.text(result.problem);
}

/** Frozen all the way down, so that code which changes its input throws. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

export function expectToSurviveSaving(schema: v.GenericSchema, state: unknown): void {
  expect(v.parse(schema, JSON.parse(JSON.stringify(state)))).toEqual(state);
}

export function drawn(typed: string, language = 'en'): DrawnWord {
  const { word, alphabet } = valueOf(prepareWord(typed, language));
  return { entry: { word }, alphabet, list: { id: 'own-animals', name: 'Animals' } };
}

export function wordAfter(typed: string, keys: string, forgiveRepeats = false): WordPlay {
  return [...keys].reduce(
    (word, key) => guessLetter(word, key, forgiveRepeats)?.word ?? word,
    beginWord(drawn(typed)),
  );
}

/** The same data, with every message in it put into English. */
export function worded(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(worded);
  if ('id' in data && String(data.id) in catalogueOf('en-GB')) return t.text(data as Message);
  return Object.fromEntries(Object.entries(data).map(([name, part]) => [name, worded(part)]));
}

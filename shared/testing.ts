import * as v from 'valibot';
import { expect } from 'vitest';
import { guessLetter, newRound } from './hangman/round';
import type { Round } from './hangman/state';
import type { Result } from './result';
import { prepareWord } from './words/letters';
import type { DrawnWord } from './words/types';

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${result.problem}`);
  return result.value;
}

export function problemOf(result: Result<unknown>): string {
  if (result.ok) throw new Error(`Accepted: ${JSON.stringify(result.value)}`);
  return result.problem;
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

export function drawn(typed: string): DrawnWord {
  const { word, alphabet } = valueOf(prepareWord(typed));
  return { entry: { word }, alphabet, listName: 'Animals' };
}

export function roundAfter(word: string, keys: string, forgiveRepeats = false): Round {
  return [...keys].reduce(
    (round, key) => guessLetter(round, key, forgiveRepeats)?.round ?? round,
    newRound(drawn(word)),
  );
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectToSurviveSaving, problemOf, valueOf } from '../../testing';
import { DrawnWordSchema } from '../../words/schemas';
import { readSetWord } from './set-word';

it('tidies the word and its clue', () => {
  const { entry } = valueOf(readSetWord(' ice  cream ', ' Cold and sweet ', 'en'));
  expect(entry).toEqual({ word: 'ICE CREAM', clue: 'Cold and sweet' });
});

it('needs no clue', () => {
  expect(valueOf(readSetWord('cat', '  ', 'en')).entry).toEqual({ word: 'CAT' });
});

it('offers the whole alphabet, so the keyboard gives nothing away', () => {
  expect(valueOf(readSetWord('cat', '', 'en')).alphabet.keys.join('')).toBe(
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  );
});

it.each([
  ['  ', /Type a word/],
  ['1234', /no letters/],
  ['zebra'.repeat(13), /longer than 60/],
])('refuses "%s" without quoting it', (typed, reason) => {
  const problem = problemOf(readSetWord(typed, '', 'en'));
  expect(problem).toMatch(reason);
  expect(problem).not.toMatch(/1234|zebra/i);
});

it.each([
  ['cat', 'A CAT, of course'],
  ['ice cream', 'I love ice-cream!'],
  ['café', 'Meet me at the cafe'],
  ['niño', 'El nin\u0303o'],
  ['кот', 'Это кот'],
])('refuses a clue for %s that holds it: %s', (word, clue) => {
  expect(problemOf(readSetWord(word, clue, 'en'))).toBe(
    'The clue gives the word away. Try another clue.',
  );
});

it('allows a clue where the word is only part of another', () => {
  expect(readSetWord('cat', 'It catches mice', 'en').ok).toBe(true);
});

it('takes a clue of up to 100 characters', () => {
  expect(readSetWord('cat', 'x'.repeat(100)).ok).toBe(true);
  expect(problemOf(readSetWord('cat', 'x'.repeat(101)))).toMatch(/100 characters/);
});

it('accepts nothing that could not be saved', () => {
  const anyText = fc.string({ unit: 'grapheme', maxLength: 20 });
  fc.assert(
    fc.property(anyText, anyText, (word, clue) => {
      const set = readSetWord(word, clue, 'en');
      fc.pre(set.ok);
      expectToSurviveSaving(DrawnWordSchema, valueOf(set));
    }),
  );
});

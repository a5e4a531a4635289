import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worded } from '../testing';
import { alphabetOf, isSameWord, keyForTyped, prepareWord, tilesOf } from './letters';

function alphabet(words: string[], separateAccents = false) {
  const result = alphabetOf(words, separateAccents);
  if (!result.ok) throw new Error(result.problem);
  return result.value;
}

function keys(word: string, separateAccents = false) {
  return tilesOf(word, alphabet([word], separateAccents)).map((tile) => tile.key);
}

describe('tiles', () => {
  it('shows whatever is not a letter from the start', () => {
    expect(keys("A-B 2'C!")).toEqual(['A', null, 'B', null, null, null, 'C', null]);
  });

  it('lets a plain letter reveal its accented forms', () => {
    expect([keys('É'), keys('Ά'), keys('Ё')]).toEqual([['E'], ['Α'], ['Е']]);
  });

  it('gives accented letters their own keys when asked', () => {
    expect(keys('ÉTE', true)).toEqual(['É', 'T', 'E']);
  });

  it.each([...'ßÑŁØÆŒЙ'])('gives %s one tile and its own key', (letter) => {
    expect(keys(letter)).toEqual([letter]);
    expect(alphabet([letter]).keys).toContain(letter);
  });
});

describe('alphabets', () => {
  it('has the whole script, however few letters the list uses', () => {
    expect(alphabet(['CAT']).keys.join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    expect(alphabet(['ΓΆΤΑ']).keys).toHaveLength(24);
    expect(alphabet(['ЁЖ']).keys).toHaveLength(32);
  });

  it('puts further letters in their places', () => {
    expect(alphabet(['NIÑO']).keys.join('')).toContain('MNÑOP');
    expect(alphabet(['ÉTÉ'], true).keys.join('')).toContain('DEÉF');
  });

  it.each(['balık', 'KEDİ', 'dağ', 'dag\u0306'])('takes a list with %s as Turkish', (word) => {
    expect(alphabet([word]).keys.join('')).toBe('ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ');
  });

  it('refuses a list that needs more than 80 keys', () => {
    const signs = Array.from({ length: 81 }, (_, step) => String.fromCodePoint(0x4e00 + step));
    expect(alphabetOf(signs.slice(1), false).ok).toBe(true);
    expect(worded(alphabetOf(signs, false))).toMatchObject({
      problem: expect.stringContaining('81 keys'),
    });
  });
});

describe('typing', () => {
  it('guesses a letter in either case, with or without its accent', () => {
    for (const typed of 'eEéÉ') expect(keyForTyped(typed, alphabet(['CAT']))).toBe('E');
  });

  it.each(['Dead', 'Enter', 'F1', '7', ' ', '-', 'ж', 'ñ', 'ß', ''])('ignores “%s”', (typed) => {
    expect(keyForTyped(typed, alphabet(['CAT']))).toBeNull();
  });

  it('takes a final sigma as sigma', () => {
    expect(keyForTyped('ς', alphabet(['ΦΩΣ']))).toBe('Σ');
  });

  it('keeps the two Turkish i’s apart', () => {
    const typed = [...'iİıI'].map((letter) => keyForTyped(letter, alphabet(['KEDİ'])));
    expect(typed).toEqual(['İ', 'İ', 'I', 'I']);
  });
});

describe('a word set by a player', () => {
  it.each([
    [' ice   cream ', 'ICE CREAM'],
    ['Fußball', 'FUßBALL'],
    ['couldn’t', "COULDN'T"],
    ['ılık iş', 'ILIK İŞ'],
    ['φως', 'ΦΩΣ'],
  ])('turns “%s” into %s', (typed, word) => {
    expect(prepareWord(typed)).toMatchObject({ value: { word } });
  });

  it.each(['1995', 'z'.repeat(61)])('refuses %s without giving it away', (typed) => {
    const result = prepareWord(typed);
    expect(result.ok).toBe(false);
    expect(JSON.stringify(result).toLowerCase()).not.toContain(typed);
  });

  it('can always be won with its own keys', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(text, (typed) => {
        const result = prepareWord(typed);
        fc.pre(result.ok);
        const { word, alphabet } = result.value;
        const needed = tilesOf(word, alphabet).flatMap((tile) => tile.key ?? []);
        expect(needed).not.toEqual([]);
        expect(needed.map((key) => keyForTyped(key, alphabet))).toEqual(needed);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('a try at the whole word', () => {
  it('ignores case, accents and non-letters', () => {
    expect(isSameWord('cafe aulait', 'CAFÉ-AU-LAIT', alphabet(['CAFÉ']))).toBe(true);
    expect(isSameWord('fussball', 'FUßBALL', alphabet(['FUßBALL']))).toBe(true);
  });

  it('minds letters that have their own key', () => {
    expect(isSameWord('nino', 'NIÑO', alphabet(['NIÑO']))).toBe(false);
    expect(isSameWord('cafe', 'CAFÉ', alphabet(['CAFÉ'], true))).toBe(false);
  });
});

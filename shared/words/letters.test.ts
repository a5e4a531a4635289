import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../languages/table';
import { valueOf, worded } from '../testing';
import { alphabetOf } from './alphabet';
import { likeliestLanguage, lettersIn } from './languages';
import { isSameWord, keyForTyped, prepareWord, tilesOf } from './letters';
import { charactersOf, isLetter, looksTurkish, spell } from './spelling';

function alphabet(words: string[], separateAccents = false, given?: string) {
  const known = given ?? (words.some(looksTurkish) ? 'tr' : undefined);
  const letters = charactersOf(spell(words.join(''), known ?? 'en')).filter(isLetter);
  const language = known ?? likeliestLanguage(letters, 'en');
  return valueOf(alphabetOf(letters, { language, separateAccents }));
}

describe('a language', () => {
  it.each([
    ['fr', 'ÉÇŒ', 'ECŒ'],
    ['sv', 'ÅÄÖÉ', 'ÅÄÖE'],
    ['pl', 'ĆĄŁ', 'ĆĄŁ'],
    ['de', 'Äß', 'Aß'],
    ['es', 'ÑÁ', 'ÑA'],
    ['en', 'ÑÉ', 'NE'],
    ['ru', 'ЁЙ', 'ЕЙ'],
    ['tr', 'IİÇ', 'IİÇ'],
    ['is', 'ÁÐÞ', 'ÁÐÞ'],
    ['he', 'םמ', 'ממ'],
    ['ja', 'ねがっ', 'ねかつ'],
  ])('says which letters are one: in %s, %s is %s', (language, word, wanted) => {
    expect(tilesOf(word, alphabet([word], false, language)).map(({ key }) => key)).toEqual([
      ...wanted,
    ]);
  });

  it('shows all its accented letters when they are separate keys', () => {
    expect(alphabet(['ÉTÉ'], true, 'fr').keys).toEqual(alphabet(['OUI'], true, 'fr').keys);
    expect(alphabet(['OUI'], true, 'fr').keys).toEqual(expect.arrayContaining([...'EÉÈÊË']));
  });

  it.each(LANGUAGES)('has a key for every one of its letters: %s', (language) => {
    const folding = { language, separateAccents: false };
    const own = valueOf(alphabetOf([], folding));
    expect(lettersIn(language).filter((letter) => !keyForTyped(letter, own))).toEqual([]);
  });
});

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
    expect(alphabetOf(signs.slice(1), { language: 'und' }).ok).toBe(true);
    expect(worded(alphabetOf(signs, { language: 'und' }))).toMatchObject({
      problem: expect.stringContaining('more than 80 keys'),
    });
  });
});

describe('typing', () => {
  it('guesses a letter in either case, with or without its accent', () => {
    for (const typed of 'eEéÉ') expect(keyForTyped(typed, alphabet(['CAT']))).toBe('E');
  });

  it.each(['Dead', 'Enter', 'F1', '7', ' ', '-', 'ж', 'ß', ''])('ignores “%s”', (typed) => {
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
    expect(prepareWord(typed, 'en')).toMatchObject({ value: { word } });
  });

  it.each(['1995', 'z'.repeat(61)])('refuses %s without giving it away', (typed) => {
    const result = prepareWord(typed, 'en');
    expect(result.ok).toBe(false);
    expect(JSON.stringify(result).toLowerCase()).not.toContain(typed);
  });

  it.each(['niño', 'Fußball', 'cœur', 'łódź', 'smørrebrød'])(
    'gives %s the usual keys, and nothing away',
    (typed) => {
      expect(valueOf(prepareWord(typed, 'en')).alphabet).toEqual(
        valueOf(prepareWord('cat', 'en')).alphabet,
      );
    },
  );

  it('gives a word in another script a whole alphabet', () => {
    expect(valueOf(prepareWord('кот', 'en')).alphabet.keys).toHaveLength(32);
  });

  it('can always be won with its own keys', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(text, (typed) => {
        const result = prepareWord(typed, 'en');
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

it('gives Arabic its 28 letters, and has a letter reveal the hamza that sits on it', () => {
  const { word, alphabet } = valueOf(prepareWord('أسئلة', 'ar'));
  expect(alphabet.keys.join('')).toBe('ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي');
  expect(tilesOf(word, alphabet).map(({ key }) => key)).toEqual([...'اسيلة']);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { t } from '../../testing';
import { adviceFor } from './advice';
import { clueWithGap, gapSentence, isRight, marksOn } from './check';
import { spellingWord as word } from './testing';

describe('a spelling', () => {
  it.each([
    ['February', 'February', true],
    ['February', 'february', false],
    ['February', 'FEBRUARY', true],
    ['believe', 'Believe', true],
    ['believe', 'beleive', false],
    ['café', 'cafe', false],
    ['café', 'cafe\u0301', true],
    ['couldn’t', "couldn't", true],
    ['couldn’t', 'couldnt', false],
    ['merry-go-round', 'merry go round', false],
    ['ice cream', ' ice  cream ', true],
    ['ice cream', 'icecream', false],
    ['Fuß', 'FUSS', false],
    ['φως', 'ΦΩΣ', true],
    ['φως', 'φωσ', false],
  ])('of %s as %j is right: %s', (wanted, typed, right) => {
    expect(isRight(typed, word(wanted))).toBe(right);
  });

  it('may be in any case when the whole list has capitals', () => {
    expect(isRight('february', { ...word('February'), ignoresCase: true })).toBe(true);
  });

  it('keeps the two Turkish i’s apart', () => {
    expect(
      ['KEDİ', 'KEDI', 'kedı'].map((typed) => isRight(typed, { ...word('kedi'), language: 'tr' })),
    ).toEqual([true, false, false]);
  });
});

describe('the marks on a try', () => {
  it.each([
    ['believe', 'beleive', 'Swap “e” and “i”.'],
    ['February', 'Febuary', 'It needs “r”.'],
    ['February', 'february', 'It needs a capital F.'],
    ['separate', 'seperate', 'It has “a”, not “e”.'],
    ['until', 'untill', 'It has one “l” too many.'],
    ['with', 'whith', 'Take out “h”.'],
    ['running', 'runing', 'It needs a double “n”.'],
    ['café', 'cafe', 'Look at the accent on “é”.'],
    ['أَسَدٌ', 'أسد', 'Look at the marked letters. Look at the accent on “أَ”.'],
    ['friend', 'freind', 'Swap “e” and “i”.'],
    ['the', 'hte', 'Swap “h” and “t”.'],
    ["don't", 'dont', 'It needs an apostrophe.'],
    ['island', 'ooo', 'Look at the marked letters.'],
  ])('at %s, written %s, say: %s', (wanted, typed, advice) => {
    expect(t.text(adviceFor(marksOn(typed, word(wanted))))).toBe(
      `Not yet. ${advice} Now write it correctly.`,
    );
  });

  it('rebuild both the try and the word, and no wrong spelling is called right', () => {
    const letters = fc.array(fc.constantFrom(..."abeéiAÉ'-"), { minLength: 1, maxLength: 9 });
    const slip = fc.tuple(
      fc.nat(9),
      fc.nat(2),
      fc.array(fc.constantFrom(...'abeéiAÉ'), { maxLength: 2 }),
    );
    fc.assert(
      fc.property(letters, fc.array(slip, { maxLength: 3 }), (wanted, slips) => {
        const tried = slips.reduce(
          (all, [at, cut, added]) => all.toSpliced(at, cut, ...added),
          wanted,
        );
        const [target, typed] = [word(wanted.join('')), tried.join('')];
        const marks = marksOn(typed, target);
        expect(marks.map((mark) => mark.tried).join('')).toBe(typed);
        expect(marks.map((mark) => mark.wanted).join('')).toBe(wanted.join(''));
        const isExact =
          tried.length === wanted.length &&
          tried.every((letter, at) => [wanted[at], wanted[at].toUpperCase()].includes(letter));
        expect(isRight(typed, target)).toBe(isExact);
        expect(marks.every(({ kind }) => kind === 'same')).toBe(isExact);
      }),
      { numRuns: 5000 },
    );
  });
});

it('puts a gap in a clue wherever it has the word', () => {
  expect(clueWithGap(word('island', 'Islands! We sailed to an island.'))).toBe(
    '_____s! We sailed to an _____.',
  );
  expect(gapSentence(word('a', 'I had a cat'))).toBe('I had _____ cat');
  expect(gapSentence(word('gallop', 'Horses __ fast'))).toBe('Horses _____ fast');
  expect(gapSentence(word('owl', 'It hoots'))).toBeUndefined();
});

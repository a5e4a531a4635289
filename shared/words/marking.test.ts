import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { capitalsFor, capitalsOf, isRight, marksOn } from './marking';
import { spell } from './spelling';

const word = (written, language = 'en', capitals = 'needed') => ({ written, language, capitals });
const entries = (words) =>
  words.split(' ').map((written) => ({ word: spell(written, 'en'), written }));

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
    ['🐸 frog', 'frog', true],
    ['Well done! 👍🏽', 'Well done', true],
    ['tiger🐯', 'tigre', false],
    ['Fuß', 'FUSS', false],
    ['φως', 'ΦΩΣ', true],
    ['φως', 'φωσ', false],
  ])('of %s as %j is right: %s', (wanted, typed, right) => {
    expect(isRight(typed, word(wanted))).toBe(right);
  });

  it('may be in any case when capitals do not count', () => {
    expect(isRight('february', { ...word('February'), capitals: 'ignored' })).toBe(true);
  });

  it('keeps the two Turkish i’s apart', () => {
    expect(
      ['KEDİ', 'KEDI', 'kedı'].map((typed) => isRight(typed, { ...word('kedi'), language: 'tr' })),
    ).toEqual([true, false, false]);
  });
});

it.each([
  ['de', 'Hund', 'hund', false],
  ['de', 'laufen', 'Laufen', false],
  ['de', 'der Hund', 'der Hund', true],
  ['ru', 'молоко́', 'молоко', true],
  ['ru', 'молоко́', 'молоко́', true],
  ['ru', 'молоко́', 'мо́локо', true],
  ['ru', 'молоко́', 'малако', false],
  ['ru', 'май', 'маи', false],
  ['ar', 'أَسَدٌ', 'أسد', true],
  ['ar', 'أَسَدٌ', 'أُسد', false],
  ['ar', 'أَسَدٌ', 'اسد', false],
  ['ar', 'كتـاب', 'كتاب', true],
  ['he', 'שָׁלוֹם', 'שלום', true],
  ['fa', 'می‌روم', 'میروم', false],
  ['es', 'Buenos días.', 'Buenos días', true],
  ['es', '¿Cómo estás?', 'Cómo estás', true],
  ['es', '¿Cómo estás?', '¿Como estás?', false],
  ['es', 'me llamo…', 'me llamo...', true],
  ['fr', 'Ça va ?', 'Ça va?', true],
  ['en', 'dogs’', 'dogs', false],
  ['en', 'yes, please', 'yes please', false],
  ['en', 'colour/color', 'colour', true],
  ['en', 'colour/color', 'color', true],
  ['en', 'colour / color', 'color', true],
  ['en', 'colour/color', 'colr', false],
  ['en', 'km/h', 'km', false],
  ['en', 'km/h', 'km/h', true],
  ['en', 'ﬁsh', 'fish', true],
])('in %s, %s written as %s is right: %s', (language, written, typed, right) => {
  const capitals = capitalsOf([{ word: '', written }], language, true);
  expect(isRight(typed, word(written, language, capitals))).toBe(right);
});

it.each([
  ['January February', 'en', undefined, null],
  ['January February', 'en', true, 'needed'],
  ['January February cat', 'en', false, 'ignored'],
  ['January cat', 'en', undefined, 'needed'],
  ['CAT DOG', 'en', undefined, 'ignored'],
  ['Hund Katze', 'de', undefined, 'exact'],
  ['HUND FUß', 'de', undefined, 'ignored'],
])(
  'marks the capitals of %s in %s, with the answer %s, as %s',
  (words, language, count, capitals) => {
    expect(capitalsOf(entries(words), language, count)).toBe(capitals);
  },
);

it('forgives no capital that makes another word of the list', () => {
  const all = entries('march March cat');
  expect(all.map((entry) => capitalsFor(entry, all, 'needed'))).toEqual([
    'exact',
    'exact',
    'needed',
  ]);
});

describe('the marks on a try', () => {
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

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keyRows } from './key-rows';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const TURKISH = 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ';
const GREEK = 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ';
const RUSSIAN = 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ';

const rows = (keys: string, layout: 'abc' | 'qwerty', language = 'en') =>
  keyRows([...keys], layout, language).map((row) => row.join(''));

it('lays A to Z out in two even rows', () => {
  expect(rows(LATIN, 'abc')).toEqual(['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ']);
});

it('puts further letters after the last row of QWERTY', () => {
  expect(rows(`${LATIN}Ñß`, 'qwerty')).toEqual(['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNMÑß']);
});

it('leaves out of QWERTY the letters that an alphabet lacks', () => {
  expect(rows(TURKISH, 'qwerty')).toEqual(['ERTYUIOP', 'ASDFGHJKL', 'ZCVBNMÇĞİÖŞÜ']);
});

it.each([
  ['fr', LATIN, ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN']],
  ['de', `${LATIN}ß`, ['QWERTZUIOP', 'ASDFGHJKL', 'YXCVBNMß']],
  ['es', `${LATIN}Ñ`, ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM']],
  ['uk', 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ', ['ЙЦУКЕНГШЩЗХЇ', 'ФІВАПРОЛДЖЄ', 'ЯЧСМИТЬБЮҐ']],
  ['uk', LATIN, ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM']],
  ['en', `AB${RUSSIAN}`, ['ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮAB']],
])('gives speakers of %s their own keyboard for %s', (language, keys, expected) => {
  expect(rows(keys, 'qwerty', language)).toEqual(expected);
});

it.each([GREEK, `AB${GREEK}`])('keeps %s in its own order, even for QWERTY', (keys) => {
  expect(rows(keys, 'qwerty')).toEqual(rows(keys, 'abc'));
});

it('shows every key once, in rows of one to fifteen', () => {
  const anyKeys = fc.subarray([...LATIN, ...RUSSIAN, ...'ÑßŁØÆŒ'], { minLength: 1 });
  fc.assert(
    fc.property(anyKeys, fc.constantFrom('abc', 'qwerty'), (keys, layout) => {
      const laidOut = keyRows(keys, layout, 'de');
      expect(laidOut.flat().sort()).toEqual(keys.toSorted());
      expect(laidOut.filter(({ length }) => length < 1 || length > 15)).toEqual([]);
    }),
  );
});

import { describe, expect, it } from 'vitest';
import { t } from '../../testing';
import { adviceFor } from './advice';
import { spellingWord } from './testing';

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
    ['أسد', 'اسد', 'Look at the accent on “أ”.', 'ar'],
    ['می‌روم', 'میروم', 'It needs a half-space.', 'fa'],
    ['laufen', 'Laufen', 'It needs a small l.', 'de'],
    ['colour/color', 'colr', 'It needs “o”.'],
    ['friend', 'freind', 'Swap “e” and “i”.'],
    ['the', 'hte', 'Swap “h” and “t”.'],
    ["don't", 'dont', 'It needs an apostrophe.'],
    ['island', 'ooo', 'Look at the marked letters.'],
  ])('at %s, written %s, say: %s', (wanted, typed, advice, language = 'en') => {
    expect(t.text(adviceFor(typed, spellingWord(wanted, language)))).toBe(
      `Not yet. ${advice} Now write it correctly.`,
    );
  });
});

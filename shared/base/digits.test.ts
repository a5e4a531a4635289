import { expect, it } from 'vitest';
import { CLASSIC_RULES, readGuess } from '../numbers/rules';
import { valueOf } from '../testing';
import { withWesternDigits } from './digits';

it.each(['arab', 'arabext', 'deva', 'beng', 'thai', 'fullwide', 'mathbold', 'latn'])(
  'reads the %s digits',
  (numberingSystem) => {
    const typed = (9_876_543_210).toLocaleString('en', { numberingSystem, useGrouping: false });
    expect(withWesternDigits(`x${typed}`)).toBe('x9876543210');
  },
);

it('takes a guess in Persian digits', () => {
  expect(valueOf(readGuess('۱۲۳', CLASSIC_RULES.bagels))).toBe('123');
});

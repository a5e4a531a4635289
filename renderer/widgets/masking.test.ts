import { expect, it } from 'vitest';
import { masked, withEdit } from './masking';

it('gives one bullet for each character', () => {
  expect(masked('ñ𐐷 a')).toBe('••••');
});

it.each([
  ['a first letter', '', 'c|', 'c|'],
  ['a letter at the end', 'ca', '••t|', 'cat|'],
  ['a letter in the middle', 'cat', '••r|•', 'car|t'],
  ['a deletion at the end', 'cat', '••|', 'ca|'],
  ['a deletion at the start', 'cat', '|••', '|at'],
  ['a selection typed over', 'camel', '•ñ|•', 'cñ|l'],
  ['a paste over everything', 'cat', 'ice cream|', 'ice cream|'],
  ['pasted bullets, which add nothing', 'cat', '••••|••', 'c|at'],
])('follows %s', (_edit, before, edited, after) => {
  expect(withEdit(before, edited.replace('|', ''), edited.indexOf('|'))).toEqual({
    secret: after.replace('|', ''),
    caret: after.indexOf('|'),
  });
});

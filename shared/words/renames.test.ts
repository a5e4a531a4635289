import { expect, it } from 'vitest';
import { renamesAfter } from './renames';

const entries = (words: string) => words.split(' ').map((word) => ({ word }));

it.each([
  ['BELEIVE CAT', 'BELIEVE CAT', [['BELEIVE', 'BELIEVE']]],
  [
    'TEH WENDSDAY CAT',
    'THE WEDNESDAY CAT',
    [
      ['TEH', 'THE'],
      ['WENDSDAY', 'WEDNESDAY'],
    ],
  ],
  ['CAT DOG', 'HAT DOG', []],
  ['ISLAND DOG', 'KNIGHT DOG', []],
  ['NIGHT FIGHT SIGHT', 'LIGHT MIGHT RIGHT', []],
])('takes an edit from %s to %s as the corrections %j', (before, after, renames) => {
  expect(renamesAfter([], entries(before), entries(after))).toEqual(renames);
});

it('follows a word through two corrections', () => {
  expect(renamesAfter([['BELEVE', 'BELEIVE']], entries('BELEIVE'), entries('BELIEVE'))).toEqual([
    ['BELEVE', 'BELIEVE'],
    ['BELEIVE', 'BELIEVE'],
  ]);
});

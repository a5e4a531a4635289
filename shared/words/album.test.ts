import { expect, it } from 'vitest';
import { albumOf } from './album';

const own = [
  { word: 'CAT', written: 'cat', picture: '🐱', category: 'Pets' },
  { word: 'DOG', written: 'dog', picture: '🐶', category: 'Pets' },
  { word: 'SUN', written: 'sun', picture: '☀️', category: 'Sky' },
];
const earned = (...solved) =>
  albumOf(own, solved).map(({ category, stickers }) => [
    category,
    stickers.filter(({ isEarned }) => isEarned).map(({ word }) => word),
  ]);

it('goes by the picture, and has a last page for those of other lists', () => {
  expect(
    earned({ word: 'SOL', picture: '☀' }, { word: 'YAK', picture: '🐃' }, { word: 'CAT' }),
  ).toEqual([
    ['Pets', []],
    ['Sky', ['sun']],
    [null, ['yak']],
  ]);
});

it('keeps the capital of a word that was recorded as it is written', () => {
  expect(earned({ word: 'Büffel', picture: '🐃' }).at(-1)).toEqual([null, ['Büffel']]);
});

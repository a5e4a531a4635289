import { expect, it } from 'vitest';
import { albumOf } from './album';

const own = [
  { word: 'CAT', written: 'cat', picture: '🐱', category: 'Pets' },
  { word: 'DOG', written: 'dog', picture: '🐶', category: 'Pets' },
  { word: 'SUN', written: 'sun', picture: '☀️', category: 'Sky' },
];
const earned = (...solved) =>
  albumOf(own, [...own, { word: 'PERRO', picture: '🐶' }], solved).map(({ category, stickers }) => [
    category,
    stickers.filter(({ isEarned }) => isEarned).map(({ word }) => word),
  ]);

it('counts a word from before pictures were recorded, in any of the built-in languages', () => {
  expect(earned({ word: 'CAT' }, { word: 'PERRO' }, { word: 'THUMB' })).toEqual([
    ['Pets', ['cat', 'dog']],
    ['Sky', []],
  ]);
});

it('goes by the picture, and has a last page for those of other lists', () => {
  expect(earned({ word: 'SOL', picture: '☀' }, { word: 'YAK', picture: '🐃' })).toEqual([
    ['Pets', []],
    ['Sky', ['sun']],
    [null, ['yak']],
  ]);
});

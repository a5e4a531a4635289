import { expect, it } from 'vitest';
import { drawn } from '../testing';
import { tilesAsWritten } from './as-written';

it.each([
  ['de', 'Hut', 'Hut'],
  ['de', 'Fuß', 'Fuß'],
  ['de', 'rot', 'rot'],
  ['tr', 'ışık', 'ışık'],
  ['fr', 'œuf', 'œuf'],
  ['en', undefined, 'cat'],
])('writes the tiles in %s as the list has %s', (language, written, shown) => {
  const word = drawn(shown, language);
  const tiles = tilesAsWritten({ ...word, entry: { ...word.entry, written } });
  expect(tiles.map(({ text }) => text).join('')).toBe(shown);
});

import { expect, it } from 'vitest';
import { pictureFile } from './pictures';

it.each([
  ['🦊', 'pictures/1f98a.svg'],
  ['☀\uFE0F', 'pictures/2600.svg'],
  ['🐻\u200D❄\uFE0F', 'pictures/1f43b-200d-2744.svg'],
])('finds the picture for %s', (emoji, file) => {
  expect(pictureFile(emoji)).toBe(file);
});

import { expect, it } from 'vitest';
import { pick, seededRandom } from './random';

it('reaches the first choice and the last', () => {
  expect(pick(['a', 'b', 'c'], () => 0)).toBe('a');
  expect(pick(['a', 'b', 'c'], () => 0.999999)).toBe('c');
});

it('will not pick from nothing', () => {
  expect(() => pick([], seededRandom(1))).toThrow(RangeError);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom, type Random } from '../base/random';
import { nextInOrder } from './order';
import type { WordOrder } from './types';

function play(size: number, draws: number, random: Random) {
  let order: WordOrder | undefined;
  return Array.from({ length: draws }, () => {
    const next = nextInOrder(order, size, random);
    order = next.order;
    return next.index;
  });
}

it('gives every word once in each round', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(), (size, seed) => {
      const played = play(size, 2 * size, seededRandom(seed));
      for (const round of [played.slice(0, size), played.slice(size)]) {
        expect(round.sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
      }
    }),
  );
});

it.each([2, 3, 5])('never gives one of %i words twice running, whatever the dice', (size) => {
  for (const random of [seededRandom(1), () => 0]) {
    const played = play(size, 500, random);
    expect(played.filter((index, turn) => index === played[turn - 1])).toEqual([]);
  }
});

it('deals all 24 orders of four words about equally often', () => {
  const random = seededRandom(7);
  const counts = new Map<string, number>();
  for (let deal = 0; deal < 12_000; deal += 1) {
    const order = play(4, 4, random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  expect(Math.min(...counts.values())).toBeGreaterThan(420);
  expect(Math.max(...counts.values())).toBeLessThan(580);
});

it('starts over when the list changes size', () => {
  const { order } = nextInOrder({ seed: 1, position: 7, size: 9 }, 4, seededRandom(1));
  expect(order).toMatchObject({ position: 1, size: 4 });
});

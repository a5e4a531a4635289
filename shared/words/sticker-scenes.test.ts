import { expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { frozen, problemOf, valueOf } from '../testing';
import { applyToScenes, MOST_IN_A_SCENE, type Placed, type SceneAction } from './sticker-scenes';

const random = seededRandom(1);
const CAT: SceneAction = { type: 'stick', scene: 'farm', picture: '🐱' };
const after = (placed: Placed[], ...actions: SceneAction[]) =>
  actions.reduce((now, action) => valueOf(applyToScenes(frozen(now), action, random)), placed);

it('finds each sticker a spot of its own', () => {
  const placed = after([], ...Array(20).fill(CAT));
  expect(new Set(placed.map(({ x, y }) => `${x} ${y}`)).size).toBe(20);
});

it('keeps a moved sticker in the scene and on top, and takes off only the one asked', () => {
  const [first, second] = after([], CAT, CAT);
  const moved = after([first, second], {
    type: 'moveSticker',
    id: first.id,
    spot: { x: -5, y: 40.4 },
  });
  expect(moved).toEqual([second, { ...first, x: 8, y: 40 }]);
  expect(after(moved, { type: 'peel', id: first.id })).toEqual([second]);
});

it('refuses one more in a full scene, and not in another', () => {
  const full = after([], ...Array(MOST_IN_A_SCENE).fill(CAT));
  expect(problemOf(applyToScenes(full, CAT, random))).toMatch(/^This scene is full/);
  expect(after(full, { ...CAT, scene: 'sea' })).toHaveLength(MOST_IN_A_SCENE + 1);
});

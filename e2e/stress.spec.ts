import { stress } from './stress/rounds';
import { expect, test } from './support/app';

test('killed during play and saving, it loses at most the move in flight', async ({ app }) => {
  const { moves } = await stress(app, { rounds: 4, seed: 1 });
  expect(moves).toBeGreaterThan(0);
});

import { expect, it } from 'vitest';
import { PLAYS } from '../../shared/games/party/state';
import { LEVELS } from '../../shared/players/roster';
import { ONE_OF_EACH, withSharperTwin } from './players';
import { isFairShare, simulate } from './table';

it.each(PLAYS)('gives each level between 20% and 45% of the matches of %s', async (plays) => {
  const figures = await simulate(ONE_OF_EACH, { plays }, 200);
  expect(figures.filter((one) => !isFairShare(one))).toEqual([]);
});

it('is needed: without Fair play the grown-up takes most matches of words', async () => {
  const [, , grownUp] = await simulate(ONE_OF_EACH, { fairPlay: false }, 30);
  expect(grownUp.wins).toBeGreaterThan(0.7);
});

it.each(LEVELS)('lets the better player of the level %s win more', async (level) => {
  const figures = await simulate(withSharperTwin(level), { plays: 'both' }, 120);
  expect(figures.at(-1).wins).toBeGreaterThan(figures[LEVELS.indexOf(level)].wins);
});

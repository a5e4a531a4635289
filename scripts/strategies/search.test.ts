import { expect, it } from 'vitest';
import { createCoach } from '../../shared/coach/coach';
import { NumberSpace } from '../../shared/coach/space';
import { encodeStrategy } from '../../shared/coach/strategy';
import { shapeOf, type NumberRules } from '../../shared/numbers/rules';
import { readStrategyFile } from './files';
import { lowerBound, searchStrategy, type SearchPlan } from './search';
import { settingFor } from './settings';
import { playEverySecret, type Strength } from './strength';

const RULES: NumberRules = { game: 'bagels', digits: 3, allowZero: true };
const space = new NumberSpace(shapeOf(RULES));
const search = (plan: SearchPlan) => encodeStrategy(space, searchStrategy(space, plan));

function strengthOf(plan: SearchPlan): Promise<Strength> {
  const coach = createCoach(async () => search(plan));
  return playEverySecret(coach, RULES);
}

it('remakes a shipped file byte for byte', async () => {
  const { widths, worst } = settingFor(RULES);
  const shipped = await readStrategyFile('bagels-3-zero');
  expect([...search({ widths, longestGame: worst })]).toEqual([...shipped]);
});

it('plays better for trying more guesses', async () => {
  const narrow = await strengthOf({ widths: [1], longestGame: 10 });
  const wide = await strengthOf({ widths: [5], longestGame: 10 });
  expect(wide.total).toBeLessThan(narrow.total);
});

it('says so when no strategy can win in time', () => {
  expect(() => search({ widths: [3], longestGame: 4 })).toThrow('always wins in 4 guesses');
});

it('bounds a total by filling each level of the game tree in turn', () => {
  expect(lowerBound(0, 3)).toBe(0);
  expect(lowerBound(6, 3)).toBe(1 + 3 * 2 + 2 * 3);
});

import { expect, it } from 'vitest';
import { readStrategyFile } from '../scripts/strategies/files';
import { settingFor } from '../scripts/strategies/settings';
import { playEverySecret } from '../scripts/strategies/strength';
import { createCoach, type Coach } from '../shared/coach/coach';
import { ALL_RULES, rulesName, type NumberRules } from '../shared/numbers/rules';

const coach = createCoach(readStrategyFile);

it.each(ALL_RULES.map((rules) => [rulesName(rules), rules] as const))(
  'plays every secret of %s at the record or better',
  async (_, rules) => {
    const { secrets, total, worst } = await playEverySecret(coach, rules);
    const target = settingFor(rules);
    expect(secrets).toBe(target.secrets);
    expect(total).toBeLessThanOrEqual(target.total);
    expect(worst).toBeLessThanOrEqual(target.worst);
  },
);

it('plays as well after the player’s own opening', async () => {
  const rules: NumberRules = { game: 'bagels', digits: 4, allowZero: false };
  const opensItsOwnWay: Coach = {
    ...coach,
    suggestGuess: async (_, rows) => (rows.length === 0 ? '7395' : coach.suggestGuess(rules, rows)),
  };
  const { total } = await playEverySecret(opensItsOwnWay, rules);
  expect(total).toBeLessThanOrEqual(settingFor(rules).total);
});

it('fits all the strategies in 500 kB', async () => {
  const files = await Promise.all(ALL_RULES.map((rules) => readStrategyFile(rulesName(rules))));
  expect(files.reduce((bytes, file) => bytes + file.length, 0)).toBeLessThan(500_000);
});

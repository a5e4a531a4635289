// Searches for the coach's strategies: `npm run strategies [-- NAME...]`. See docs/coach.md.
import { createCoach } from '../../shared/coach/coach';
import { NumberSpace } from '../../shared/coach/space';
import { encodeStrategy } from '../../shared/coach/strategy';
import { ALL_RULES, rulesName, shapeOf, type NumberRules } from '../../shared/numbers/rules';
import { writeStrategyFile } from './files';
import { searchStrategy } from './search';
import { settingFor } from './settings';
import { describeStrength, playEverySecret, reaches } from './strength';

async function makeStrategy(rules: NumberRules): Promise<void> {
  const started = performance.now();
  const [name, setting, space] = [
    rulesName(rules),
    settingFor(rules),
    new NumberSpace(shapeOf(rules)),
  ];
  const strategy = searchStrategy(space, { ...setting, longestGame: setting.worst });
  const bytes = encodeStrategy(space, strategy);
  const coach = createCoach(async () => bytes);
  const strength = await playEverySecret(coach, rules);
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${describeStrength(name, strength)} (${bytes.length} bytes, ${seconds} s)`);

  await writeStrategyFile(name, bytes);
  if (reaches(strength, setting)) return;
  console.error(`That misses the target of ${setting.total}. Try a wider search.`);
  process.exitCode = 1;
}

const allNames = ALL_RULES.map(rulesName);
const names = process.argv.length > 2 ? process.argv.slice(2) : allNames;
const stranger = names.find((name) => !allNames.includes(name));
if (stranger !== undefined) {
  console.error(`"${stranger}" is not one of ${allNames.join(', ')}.`);
  process.exit(1);
}
for (const rules of ALL_RULES) {
  if (names.includes(rulesName(rules))) await makeStrategy(rules);
}

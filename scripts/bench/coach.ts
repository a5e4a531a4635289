// Measures how well the coach plays and how fast it hints: `npm run -s bench:coach`.
import { createCoach } from '../../shared/coach/coach';
import { playSloppily } from '../../shared/coach/trials';
import { ALL_RULES, rulesName, shapeOf, type NumberRules } from '../../shared/numbers/rules';
import type { Row } from '../../shared/numbers/score';
import { pick, randomBelow, seededRandom } from '../../shared/random';
import { readStrategyFile } from '../strategies/files';
import { settingFor } from '../strategies/settings';
import { describeStrength, playEverySecret, reaches } from '../strategies/strength';
import { percentile } from './figures';

const POSITIONS = 1_000;
const MOST_ROWS = 40;

interface Position {
  rules: NumberRules;
  rows: Row[];
}

function drawPositions(): Position[] {
  const random = seededRandom(1994);
  return Array.from({ length: POSITIONS }, () => {
    const rules = pick(ALL_RULES, random);
    // Mostly short games, where the search is widest. A few long ones make proofs hard instead.
    const span = Math.min(random() < 0.8 ? 8 : MOST_ROWS + 1, shapeOf(rules).guessLimit);
    return { rules, rows: playSloppily(rules, randomBelow(span, random), random) };
  });
}

/** All three steps, from a new coach that has yet to list its numbers or read its file. */
async function timeHint({ rules, rows }: Position): Promise<number> {
  const started = performance.now();
  const coach = createCoach(readStrategyFile);
  await coach.countPossible(rules, rows);
  await coach.findFact(rules, rows);
  await coach.suggestGuess(rules, rows);
  return performance.now() - started;
}

async function timeHints(): Promise<string> {
  const times: number[] = [];
  for (const position of drawPositions()) times.push(await timeHint(position));
  const within = (share: number): string => `${percentile(times, share).toFixed(1)} ms`;
  return (
    `hints over ${times.length} positions: median ${within(0.5)}, ` +
    `95% within ${within(0.95)} (target 100), slowest ${within(1)} (target 500)`
  );
}

// Timed first, while the code is as cold as it is for a player's first hint.
const timings = await timeHints();

const coach = createCoach(readStrategyFile);
for (const rules of ALL_RULES) {
  const [name, target] = [rulesName(rules), settingFor(rules)];
  const strength = await playEverySecret(coach, rules);
  console.log(describeStrength(name, strength));
  if (!reaches(strength, target)) {
    console.error(`That misses the target: ${describeStrength(name, target)}`);
    process.exitCode = 1;
  }
}
console.log(timings);

// Measures how well the coach plays and how fast it hints: `npm run -s bench:coach`.
import { pick, randomBelow, seededRandom } from '../../shared/base/random';
import { createCoach, type Coach, type Hint } from '../../shared/coach/coach';
import { playSloppily } from '../../shared/coach/trials';
import { LEVEL_NUMBERS } from '../../shared/games/safes/levels';
import { makeSafe } from '../../shared/games/safes/make';
import { ALL_RULES, rulesName, shapeOf, type NumberRules } from '../../shared/numbers/rules';
import type { Row } from '../../shared/numbers/score';
import { readStrategyFile } from '../strategies/files';
import { settingFor } from '../strategies/settings';
import { describeStrength, playEverySecret, reaches } from '../strategies/strength';
import { percentile } from './figures';

const POSITIONS = 1_000;
const MOST_ROWS = 40;
const SAFES_A_LEVEL = 100;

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

/** A step and a suggested guess, from a new coach that has yet to list its numbers or read its file. */
async function timeHint({ rules, rows }: Position): Promise<{ time: number; hint: Hint }> {
  const started = performance.now();
  const coach = createCoach(readStrategyFile);
  const hint = await coach.findHint(rules, rows);
  await coach.explainGuess(rules, rows);
  return { time: performance.now() - started, hint };
}

function spread(times: number[], usualTarget: number, slowestTarget: number): string {
  const within = (share: number): string => `${percentile(times, share).toFixed(1)} ms`;
  return `median ${within(0.5)}, 95% within ${within(0.95)} (target ${usualTarget}), slowest ${within(1)} (target ${slowestTarget})`;
}

function shareWithReason(hints: Hint[]): string {
  const told = hints.filter(({ facts, kind }) => facts.length > 0 || kind === 'tooLong');
  const reasoned = told.filter(({ kind }) => kind !== 'tooLong').length;
  return `${reasoned} of the ${told.length} where anything new follows, ${((100 * reasoned) / told.length).toFixed(1)}%`;
}

/** What a player gets by asking for another until there is none. */
async function everyHint(coach: Coach, { rules, rows }: Position): Promise<Hint[]> {
  const hints: Hint[] = [];
  do
    hints.push(
      await coach.findHint(
        rules,
        rows,
        hints.flatMap(({ facts }) => facts),
      ),
    );
  while (hints.at(-1)?.facts.length);
  return hints;
}

async function measureHints(): Promise<string[]> {
  const [positions, coach] = [drawPositions(), createCoach(readStrategyFile)];
  const [firsts, all]: [{ time: number; hint: Hint }[], Hint[]] = [[], []];
  for (const position of positions) firsts.push(await timeHint(position));
  for (const position of positions) all.push(...(await everyHint(coach, position)));
  return [
    `hints over ${positions.length} positions: ${spread(
      firsts.map(({ time }) => time),
      100,
      500,
    )}`,
    `hints with a reason: ${shareWithReason(firsts.map(({ hint }) => hint))} (target 90%)`,
    `asking again to the end: ${shareWithReason(all)}`,
  ];
}

function timeSafes(): string {
  const random = seededRandom(1994);
  const times = LEVEL_NUMBERS.flatMap((level) =>
    Array.from({ length: SAFES_A_LEVEL }, () => {
      const started = performance.now();
      makeSafe(level, random);
      return performance.now() - started;
    }),
  );
  return `making ${times.length} safes: ${spread(times, 200, 200)}`;
}

// Timed first, while the code is as cold as it is for a player's first hint.
const figures = [...(await measureHints()), timeSafes()];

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
console.log(figures.join('\n'));

// Prints COUNT safes for each level, one JSON object a line: `npm run -s safes -- COUNT`.
import { rowsOfSafe } from '../shared/games/safes/ladder';
import { LEVEL_NUMBERS, levelAt } from '../shared/games/safes/levels';
import { makeSafe } from '../shared/games/safes/make';

const MOST = 10_000;

const [asked = '', ...extra] = process.argv.slice(2);
const count = Number(asked);
if (!/^\d+$/.test(asked) || count < 1 || count > MOST || extra.length > 0) {
  console.error(
    `Give the number of safes for each level, from 1 to ${MOST}: npm run -s safes -- 5`,
  );
  process.exit(2);
}

// A reader such as `head` may stop early.
process.stdout.on('error', () => process.exit());

for (const level of LEVEL_NUMBERS) {
  const { digits, secretRepeats: repeats } = levelAt(level).shape;
  for (let made = 0; made < count; made++) {
    const safe = makeSafe(level, Math.random);
    const rows = rowsOfSafe(safe).map(({ guess, score }) => ({ guess, ...score }));
    console.log(
      JSON.stringify({ level, digits, repeats, rows, secret: safe.secret, steps: safe.steps }),
    );
  }
}

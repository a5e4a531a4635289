// npm run stress [-- ROUNDS [SEED]] kills the real app at random moments and checks each restart.
import assert from 'node:assert/strict';
import { stress } from './stress/rounds';
import { Guesswork } from './support/app';

const [rounds = 200, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);
assert(rounds > 0 && Number.isInteger(seed), 'Usage: npm run stress [-- ROUNDS [SEED]]');

const app = new Guesswork();
// Each killed Chromium leaves a folder in the temporary one.
if (process.platform === 'linux') process.env.TMPDIR = app.folder;
console.log(`${rounds} kills, seed ${seed}`);
try {
  const figures = await stress(app, { rounds, seed }, ({ kills, moves }) => {
    if (kills % 10 === 0) console.log(`${kills} kills, ${moves} moves`);
  });
  assert.deepEqual(app.pageErrors, []);
  console.table(figures);
  console.log('Every restart opened, and nothing was lost or counted twice.');
  await app.dispose();
} catch (error) {
  console.error(error, `\nThe data folder is kept in ${app.dataFolder}`);
  process.exitCode = 1;
  await app.electron.close();
}

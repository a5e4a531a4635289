// npm run bench [-- NAME ...] runs every benchmark, or those named.
import { cpus } from 'node:os';
import { benchLists } from '../../scripts/bench/lists';
import { stop } from '../../scripts/setup/commands.mjs';
import { benchBackup } from './backup';
import { benchHistory } from './history';
import { benchIdle } from './idle';
import { benchKeys } from './keys';
import { benchLaunch } from './launch-time';
import { benchMemory } from './memory';
import { benchRestore } from './restore';
import { benchSize } from './size';

const BENCHMARKS = {
  size: benchSize,
  lists: benchLists,
  launch: benchLaunch,
  memory: benchMemory,
  keys: benchKeys,
  history: benchHistory,
  restore: benchRestore,
  backup: benchBackup,

  idle: benchIdle,
};

const names = process.argv.slice(2);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) stop(`"${unknown}" is not one of ${Object.keys(BENCHMARKS).join(', ')}.`);
if (process.platform !== 'linux') stop('the benchmarks read /proc, so they run on Linux only.');

console.log(`${cpus().length} cores, ${cpus()[0].model}`);
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (names.length === 0 || names.includes(name)) await bench();
}

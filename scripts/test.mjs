// `npm test` runs every step. `npm test -- STEP [ARGS]` runs one, and hands it the arguments.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { bundleApp } from './setup/bundle.mjs';
import { ROOT, runNode, say, stop, toolPath } from './setup/commands.mjs';
import { runOnDesktop } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';

/**
 * These only read the source. They run beside the suites, in the time that those spend waiting.
 * @type {Record<string, [packageName: string, command: string, ...args: string[]][]>}
 */
const CHECKS = {
  format: [['prettier', 'prettier', '--check', '.']],
  lint: [
    ['eslint', 'eslint', '--max-warnings=0', '.'],
    ['knip', 'knip'],
  ],
  types: [
    ['typescript', 'tsc'],
    ['svelte-check', 'svelte-check', '--workspace', 'renderer', '--fail-on-warnings'],
  ],
};

/** @type {Record<string, (args: string[]) => void>} */
const SUITES = {
  unit: (args) => runNode(toolPath('vitest'), ['run', ...args]),
  e2e: (args) => runOnDesktop(toolPath('@playwright/test', 'playwright'), ['test', ...args]),
};

/**
 * Prints its output in one piece, and says whether it passed.
 * @param {(typeof CHECKS)[string][number]} check
 * @returns {Promise<boolean>}
 */
async function passes([packageName, command, ...args]) {
  // With more room for young objects, these spend less time collecting garbage.
  const nodeArgs = ['--max-semi-space-size=64', toolPath(packageName, command), ...args];
  const child = spawn(process.execPath, nodeArgs, { cwd: ROOT });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  // A suite that fails ends the run.
  process.once('exit', () => child.kill());
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (part) => output.push(part));
  const [status] = await once(child, 'close');
  say(`${command} ${status === 0 ? 'passed' : 'failed'}`);
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}

const [only, ...args] = process.argv.slice(2);
const steps = Object.keys({ ...CHECKS, ...SUITES });
if (only !== undefined && !steps.includes(only))
  stop(`"${only}" is not one of ${steps.join(', ')}.`);

/**
 * @template T
 * @param {Record<string, T>} table
 * @returns {[string, T][]}
 */
function chosen(table) {
  return Object.entries(table).filter(([name]) => only === undefined || name === only);
}

ensureElectron();
runNode(toolPath('tsx'), ['scripts/messages/write-types.ts']);
// First, because it writes a file that the checks read.
if (only === undefined || only === 'e2e') bundleApp();
const results = Promise.all(chosen(CHECKS).flatMap(([, checks]) => checks.map(passes)));
for (const [name, suite] of chosen(SUITES)) {
  say(name);
  suite(args);
}
// Exiting here could cut off the output that says what failed.
if ((await results).includes(false)) process.exitCode = 1;

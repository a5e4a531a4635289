// `npm test` runs every step. `npm test -- STEP [ARGS]` runs one, and hands it the arguments.
import { bundleApp } from './setup/bundle.mjs';
import { runNode, say, stop, toolPath } from './setup/commands.mjs';
import { runOnDesktop } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';

/** @type {Record<string, (args: string[]) => void>} */
const STEPS = {
  format: () => runNode(toolPath('prettier'), ['--check', '.']),
  lint: () => {
    runNode(toolPath('eslint'), ['--max-warnings=0', '.']);
    runNode(toolPath('knip'), []);
  },
  types: () => {
    runNode(toolPath('typescript', 'tsc'), []);
    runNode(toolPath('svelte-check'), ['--workspace', 'renderer', '--fail-on-warnings']);
  },
  unit: (args) => runNode(toolPath('vitest'), ['run', ...args]),
  e2e: (args) => {
    bundleApp();
    runOnDesktop(toolPath('@playwright/test', 'playwright'), ['test', ...args]);
  },
};

const [only, ...args] = process.argv.slice(2);
const chosen = Object.entries(STEPS).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) stop(`"${only}" is not one of ${Object.keys(STEPS).join(', ')}.`);

ensureElectron();
runNode(toolPath('tsx'), ['scripts/messages/write-types.ts']);
for (const [name, step] of chosen) {
  say(name);
  step(args);
}

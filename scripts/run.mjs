// Runs a TypeScript script after installing what it needs.
// --electron also gives it a runtime and a display; --app builds the app as well.
import { resolve } from 'node:path';
import { bundleApp } from './setup/bundle.mjs';
import { ROOT, runNode, toolPath } from './setup/commands.mjs';
import { runOnDesktop } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';

const words = process.argv.slice(2);
const needs = words[0]?.startsWith('--') ? words.shift() : undefined;
const [script = '', ...args] = words;
const command = [resolve(ROOT, script), ...args];
const options = { cwd: process.env.INIT_CWD ?? process.cwd() };

if (needs) {
  ensureElectron();
  if (needs === '--app') bundleApp();
  runOnDesktop(toolPath('tsx'), command, { ...options, screen: '2048x1200' });
} else {
  ensurePackages();
  runNode(toolPath('tsx'), command, options);
}

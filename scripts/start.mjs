import { bundleApp } from './setup/bundle.mjs';
import { ROOT, run } from './setup/commands.mjs';
import { SANDBOX_SWITCHES, ensureElectron } from './setup/electron.mjs';

const { executable } = ensureElectron();
bundleApp();
// npm moves to the project's folder, but a relative list path is meant from the caller's.
run(executable, [...SANDBOX_SWITCHES, ROOT, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD ?? process.cwd(),
});

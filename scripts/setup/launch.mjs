import { ROOT, run } from './commands.mjs';
import { SANDBOX_SWITCHES } from './electron.mjs';

/**
 * Runs the built app with this script's arguments.
 * @param {import('./electron.mjs').Runtime} runtime
 * @param {string} folder Where a relative list path starts from.
 */
export function launchApp({ executable }, folder) {
  run(executable, [...SANDBOX_SWITCHES, ROOT, ...process.argv.slice(2)], { cwd: folder });
}

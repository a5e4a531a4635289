import { join } from 'node:path';
import { isOnPath, run, runNode, stop } from './commands.mjs';
import { DESKTOP_PACKAGES, ensureDebianPackages } from './debian.mjs';

/**
 * Runs a Node script on the desktop, or on a virtual one when Linux has no display.
 * @param {string} script
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runOnDesktop(script, args, options) {
  const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY;
  ensureDebianPackages(needsDisplay ? DESKTOP_PACKAGES : ['xdotool']);
  if (!needsDisplay) return runNode(script, args, options);
  if (!isOnPath('xvfb-run')) stop(`there is no display. Install ${DESKTOP_PACKAGES.join(', ')}.`);
  const withWindowManager = join(import.meta.dirname, 'with-window-manager.mjs');
  const xvfb = ['--auto-servernum', '--server-args=-screen 0 2048x1200x24'];
  run('xvfb-run', [...xvfb, process.execPath, withWindowManager, script, ...args], options);
}

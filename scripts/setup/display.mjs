import { join } from 'node:path';
import { isOnPath, run, runNode, stop } from './commands.mjs';
import { DESKTOP_PACKAGES, ensureDebianPackages } from './debian.mjs';

/** As small as a hosted runner's, so that no test comes to rely on a larger one. */
export const SMALL_SCREEN = '1024x768';

/**
 * Runs a Node script on the desktop. On Linux that is always a virtual X desktop: real key presses
 * cannot reach a window under Wayland, and must not reach or change anybody's own session.
 * @param {string} script
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions & { screen?: string }} [options]
 */
export function runOnDesktop(script, args, { screen = SMALL_SCREEN, ...options } = {}) {
  if (process.platform !== 'linux') return runNode(script, args, options);
  ensureDebianPackages(DESKTOP_PACKAGES);
  if (!isOnPath('xvfb-run'))
    stop(`this needs a virtual desktop. Install ${DESKTOP_PACKAGES.join(', ')}.`);
  const withWindowManager = join(import.meta.dirname, 'with-window-manager.mjs');
  const xvfb = ['--auto-servernum', `--server-args=-screen 0 ${screen}x24`];
  const env = withoutOwnSession(process.env);
  run('xvfb-run', [...xvfb, process.execPath, withWindowManager, script, ...args], {
    ...options,
    env,
  });
}

/**
 * Electron and GTK go to Wayland when they see any sign of it, and to the user's input method.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function withoutOwnSession(env) {
  const ofSession =
    /^(WAYLAND_DISPLAY|XDG_CURRENT_DESKTOP|XMODIFIERS|GTK_IM_MODULE|GDK_(DPI_)?SCALE|DBUS_SESSION_BUS_ADDRESS)$/;
  const kept = Object.entries(env).filter(([name]) => !ofSession.test(name));
  return { ...Object.fromEntries(kept), XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' };
}

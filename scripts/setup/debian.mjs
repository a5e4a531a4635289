import { spawnSync } from 'node:child_process';
import { IS_ROOT, isOnPath, run, say, stop } from './commands.mjs';

export const RUNTIME_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
export const DESKTOP_PACKAGES = [
  'xvfb',
  'xauth',
  'openbox',
  'xdotool',
  'x11-xkb-utils',
  'libspeechd2',
];
const SPEECH_PACKAGES = ['speech-dispatcher', 'speech-dispatcher-espeak-ng'];
export const SERVICE_PACKAGES = [
  ...SPEECH_PACKAGES,
  'cups-daemon',
  'cups-client',
  'cups-filters',
  'cups-core-drivers',
];
export const SCREEN_READER_PACKAGES = [
  'orca',
  'at-spi2-core',
  'dbus',
  'procps',
  ...SPEECH_PACKAGES,
];

/**
 * Counts what a package provides too: newer releases ship libgtk-3-0 as libgtk-3-0t64.
 * @returns {Set<string>}
 */
function installedNames() {
  const format = '${db:Status-Status} ${Package} ${Provides}\\n';
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', format], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const installed = stdout.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(installed.flatMap((line) => line.split(/[\s,]+/)));
}

/**
 * libasound2 is only a virtual name where its t64 successor exists, and apt refuses to choose.
 * @param {string} name
 * @returns {string}
 */
function installableName(name) {
  const successor = `${name}t64`;
  const { status } = spawnSync('apt-cache', ['show', successor]);
  return status === 0 ? successor : name;
}

/**
 * @param {string[]} names
 * @param {string[]} [aptOptions]
 */
export function ensureDebianPackages(names, aptOptions = []) {
  if (process.platform !== 'linux' || !isOnPath('dpkg-query')) return;
  const installed = installedNames();
  const missing = names.filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  if (!IS_ROOT) {
    const command = `sudo apt-get install ${missing.map(installableName).join(' ')}`;
    stop(`some system packages are missing. Install them with:\n\n  ${command}\n`);
  }
  say(`installing ${missing.join(', ')}`);
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', ...aptOptions, ...missing.map(installableName)], options);
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, runNode, say } from './commands.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function matchesLockFile() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || installed[folder]?.version === version,
  );
}

export function ensurePackages() {
  if (matchesLockFile()) return;
  say('installing npm packages');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--loglevel=error'];
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: ['ignore', process.stderr, process.stderr] };
  const npm = process.env.npm_execpath;
  if (npm) runNode(npm, args, options);
  else run('npm', args, { ...options, shell: process.platform === 'win32' });
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { IS_ROOT, ROOT, say } from './commands.mjs';
import { CONDA_EXECUTABLE, CONDA_VERSION, installCondaRuntime } from './conda-runtime.mjs';
import { RUNTIME_PACKAGES, ensureDebianPackages } from './debian.mjs';
import { ensurePackages } from './packages.mjs';

/** @typedef {{ executable: string, version: string, source: 'download' | 'conda-forge' }} Runtime */

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_SWITCHES = IS_ROOT ? ['--no-sandbox'] : [];

/**
 * Installed by npm, the app has Electron beside it and not inside it.
 * @param {string[]} path
 * @returns {string}
 */
function inElectronPackage(...path) {
  const manifest = createRequire(join(ROOT, 'package.json')).resolve('electron/package.json');
  return join(dirname(manifest), ...path);
}

/** @returns {Runtime | undefined} */
function findRuntime() {
  const pathFile = inElectronPackage('path.txt');
  if (existsSync(pathFile)) {
    const executable = inElectronPackage('dist', readFileSync(pathFile, 'utf8'));
    const { version } = JSON.parse(readFileSync(inElectronPackage('package.json'), 'utf8'));
    if (existsSync(executable)) return { executable, version, source: 'download' };
  }
  if (!existsSync(CONDA_EXECUTABLE)) return undefined;
  return { executable: CONDA_EXECUTABLE, version: CONDA_VERSION, source: 'conda-forge' };
}

/** @returns {Runtime} */
export function requireRuntime() {
  const runtime = findRuntime();
  if (!runtime) throw new Error('There is no Electron runtime. Run `npm run setup` to get one.');
  return runtime;
}

function installRuntime() {
  say('downloading Electron');
  const download = spawnSync(process.execPath, [inElectronPackage('install.js')], {
    encoding: 'utf8',
  });
  if (download.status === 0) return;
  say(`Electron's own download failed (${download.stderr.split('\n')[0]}); trying conda-forge`);
  installCondaRuntime();
}

/**
 * @param {Runtime} runtime
 * @returns {string}
 */
export function describeRuntime({ version, source }) {
  return `Electron ${version} from ${source === 'download' ? 'its own download' : source}`;
}

/**
 * Installs Electron itself and its system libraries, where they are missing.
 * @returns {Runtime}
 */
export function ensureRuntime() {
  ensureDebianPackages(RUNTIME_PACKAGES);
  if (!findRuntime()) installRuntime();
  return requireRuntime();
}

/**
 * Installs whatever building and running from a checkout needs and is missing.
 * @returns {Runtime}
 */
export function ensureElectron() {
  ensurePackages();
  const runtime = ensureRuntime();
  say(`using ${describeRuntime(runtime)}`);
  return runtime;
}

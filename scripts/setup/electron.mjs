import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IS_ROOT, ROOT, say } from './commands.mjs';
import { CONDA_EXECUTABLE, CONDA_VERSION, installCondaRuntime } from './conda-runtime.mjs';
import { RUNTIME_PACKAGES, ensureDebianPackages } from './debian.mjs';
import { ensurePackages } from './packages.mjs';

/** @typedef {{ executable: string, version: string, source: 'download' | 'conda-forge' }} Runtime */

const PACKAGE = join(ROOT, 'node_modules/electron');

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_SWITCHES = IS_ROOT ? ['--no-sandbox'] : [];

/** @returns {Runtime | undefined} */
export function findRuntime() {
  const pathFile = join(PACKAGE, 'path.txt');
  if (existsSync(pathFile)) {
    const executable = join(PACKAGE, 'dist', readFileSync(pathFile, 'utf8'));
    const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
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
  const download = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { encoding: 'utf8' });
  if (download.status === 0) return;
  say(`Electron's own download failed (${download.stderr.split('\n')[0]}); trying conda-forge`);
  installCondaRuntime();
}

/**
 * Installs whatever running Electron needs and is missing.
 * @returns {Runtime}
 */
export function ensureElectron() {
  ensurePackages();
  ensureDebianPackages(RUNTIME_PACKAGES);
  if (!findRuntime()) installRuntime();
  const runtime = requireRuntime();
  const origin = runtime.source === 'download' ? 'its own download' : 'conda-forge';
  say(`using Electron ${runtime.version} from ${origin}`);
  return runtime;
}

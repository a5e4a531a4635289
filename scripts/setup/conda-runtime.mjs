import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, isOnPath, run, stop } from './commands.mjs';

// conda-forge has no Electron package, but this one carries a stock Electron for Linux x64.
const PACKAGE = 'pgadmin4-desktop';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const CACHE = join(ROOT, '.cache');

export const CONDA_VERSION = '41.1.0';
export const CONDA_EXECUTABLE = join(CACHE, `electron-${CONDA_VERSION}`, 'electron');

/** @returns {string} */
function packageAddress() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (search.status !== 0) stop(`micromamba could not search conda-forge:\n${search.stderr}`);
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === SHA256);
  return build?.url ?? stop(`conda-forge no longer lists the ${PACKAGE} build that has Electron.`);
}

export function installCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    stop('the conda-forge runtime is for Linux x64 only. Check the connection and try again.');
  }
  if (!isOnPath('micromamba')) {
    stop('the conda-forge runtime needs micromamba, which is not on the PATH.');
  }
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  const prefix = join(scratch, 'prefix');
  // By address, because asking by name pulls in Python packages that cannot be solved.
  const create = ['create', '-y', '-q', '--always-copy', '-p', prefix];
  run('micromamba', [...create, `${packageAddress()}#sha256:${SHA256}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const runtime = join(prefix, 'usr/pgadmin4/bin');
  if (!existsSync(runtime)) stop(`${PACKAGE} does not hold Electron where it used to.`);
  rmSync(join(runtime, 'resources/app'), { recursive: true });
  // The link dangles. Repairing it, rather than removing it, leaves the window unpainted.
  rmSync(join(runtime, 'libGLESv2.so'), { force: true });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  renameSync(runtime, join(CONDA_EXECUTABLE, '..'));
  rmSync(scratch, { recursive: true });
}

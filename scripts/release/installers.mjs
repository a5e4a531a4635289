import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, findOnPath, isOnPath, say, stop, toolPath } from '../setup/commands.mjs';
import { ensureDebianPackages } from '../setup/debian.mjs';
import { desktopEntryArguments } from './desktop-entry.mjs';
import { signingFor } from './signing.mjs';

/** @typedef {import('../setup/electron.mjs').Runtime} Runtime */

const INSTALLER = /\.(exe|dmg|deb|tar\.gz)$/;

/**
 * @param {string} folder
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [tools]
 * @returns {boolean} Whether it succeeded.
 */
function runBuilder(folder, args, tools) {
  rmSync(folder, { recursive: true, force: true });
  const signing = signingFor(process.platform, process.env);
  const always = ['--publish=never', `-c.directories.output=${folder}`, ...signing.args];
  if (process.platform === 'linux') always.push(...desktopEntryArguments());
  const { status } = spawnSync(
    process.execPath,
    [toolPath('electron-builder'), ...always, ...args],
    {
      cwd: ROOT,
      stdio: 'inherit',
      env: { ...signing.env, ...tools },
    },
  );
  return status === 0;
}

/**
 * Makes Linux packages from the runtime and tools on this computer, with nothing from GitHub.
 * @param {Runtime} runtime
 * @param {string} folder
 * @param {string[]} wanted
 * @returns {string[]} What it could not make, and why.
 */
function buildWithLocalTools({ executable, version }, folder, wanted) {
  if (wanted.includes('tar.gz')) ensureDebianPackages(['p7zip-full']);
  /** @type {Record<string, string | false>} */
  const obstacles = {
    deb: !isOnPath('dpkg-deb') && 'dpkg-deb is not installed',
    'tar.gz': !isOnPath('7za') && '7za is not installed',
  };
  const targets = wanted.filter((target) => !obstacles[target]);
  const unmade = wanted
    .filter((target) => obstacles[target])
    .map((target) => `the ${target}, because ${obstacles[target]}`);
  if (targets.length === 0) stop(`could not make ${unmade.join(', or ')}.`);
  const args = [
    `-c.electronDist=${dirname(executable)}`,
    `-c.electronVersion=${version}`,
    '-c.afterExtract=./scripts/release/drop-default-app.mjs',
    ...['--linux', ...targets],
  ];
  const tools = {
    CUSTOM_FPM_PATH: join(import.meta.dirname, 'fpm-stand-in.mjs'),
    ELECTRON_BUILDER_7ZIP_PATH: findOnPath('7za'),
    // The default level takes minutes to save a few megabytes.
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
  };
  if (!runBuilder(folder, args, tools)) stop('electron-builder failed, as it says above.');
  return unmade;
}

/**
 * Empties the folder and fills it with this platform's installers, from the app in out/.
 * @param {Runtime} runtime
 * @param {string} folder
 * @param {string[]} [linuxTargets]
 * @returns {{ files: string[], unmade: string[], isRelease: boolean }}
 */
export function makeInstallers(runtime, folder, linuxTargets = ['deb', 'tar.gz']) {
  const isLinux = process.platform === 'linux';
  // A runtime from conda-forge means that GitHub has already been found out of reach.
  const mayDownload = runtime.source === 'download';
  const isDone = mayDownload && runBuilder(folder, isLinux ? ['--linux', ...linuxTargets] : []);
  if (!isDone && !isLinux) stop('electron-builder failed, as it says above. It needs GitHub.');
  if (!isDone && mayDownload) say('electron-builder failed; trying with tools from this computer');
  const unmade = isDone ? [] : buildWithLocalTools(runtime, folder, linuxTargets);
  const names = readdirSync(folder).filter((name) => INSTALLER.test(name));
  return { files: names.map((name) => join(folder, name)), unmade, isRelease: isDone };
}

// `npm run test:installed [-- FILE.deb]` tests that package, or else one that it builds.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { bundleApp } from '../setup/bundle.mjs';
import { IS_ROOT, ROOT, isOnPath, stop } from '../setup/commands.mjs';
import { ensureDebianPackages } from '../setup/debian.mjs';
import { runOnDesktop } from '../setup/display.mjs';
import { ensureElectron } from '../setup/electron.mjs';
import { ensurePackages } from '../setup/packages.mjs';
import { makeInstallers } from './installers.mjs';

/** @returns {string} */
function buildPackage() {
  const runtime = ensureElectron();
  bundleApp();
  // Not into dist/, which may hold a release.
  const { files } = makeInstallers(runtime, join(ROOT, '.cache/installed-test'), ['deb']);
  return files[0] ?? stop('electron-builder made no .deb.');
}

if (!isOnPath('apt-get')) stop('this test installs a .deb, so it needs Debian or Ubuntu.');
if (!IS_ROOT) {
  stop(
    'this test adds a package and a user. Run:\n\n  sudo env "PATH=$PATH" npm run test:installed\n',
  );
}
if (spawnSync('dpkg-query', ['--status', 'guesswork']).status === 0) {
  stop(
    'Guesswork is installed here, and this test would replace it. Nothing was changed. Run the test\n' +
      'on another computer, or first run `sudo apt purge guesswork`, which keeps your players and lists.',
  );
}
ensurePackages();
// What a desktop has for opening a file with its app.
ensureDebianPackages(['desktop-file-utils', 'shared-mime-info', 'libglib2.0-bin']);
const [given] = process.argv.slice(2);
const deb = given ? resolve(process.env.INIT_CWD ?? '', given) : buildPackage();

// Not by the tsx command, which on Ctrl+C kills a busy script before it can clean up.
runOnDesktop('--import=tsx', [join(import.meta.dirname, 'installed/checks.ts'), deb]);

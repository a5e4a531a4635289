// `npm run dist -- --release` fails if the build had to fall back on this computer's tools.
import { statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { makeInstallers } from './release/installers.mjs';
import { bundleApp } from './setup/bundle.mjs';
import { ROOT, say, stop } from './setup/commands.mjs';
import { describeRuntime, ensureElectron } from './setup/electron.mjs';

const runtime = ensureElectron();
bundleApp();
const { files, unmade, isRelease } = makeInstallers(runtime, join(ROOT, 'dist'));

for (const file of files) {
  say(`made ${relative(ROOT, file)} (${Math.round(statSync(file).size / 1e6)} MB)`);
}
for (const what of unmade) say(`could not make ${what}`);
say(`the runtime inside is ${describeRuntime(runtime)}`);
if (runtime.source === 'conda-forge') {
  const cache = relative(ROOT, dirname(runtime.executable));
  say('that runtime is for tests, not for releases');
  say(`for a release, delete ${cache} and run this again where GitHub is in reach`);
}
if (!isRelease && process.argv.includes('--release')) {
  stop("these files were made with this computer's tools, so they are no release.");
}

import { bundleApp } from './setup/bundle.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { launchApp } from './setup/launch.mjs';

const runtime = ensureElectron();
bundleApp();
// npm moves to the project's folder, but a relative list path is meant from the caller's.
launchApp(runtime, process.env.INIT_CWD ?? process.cwd());

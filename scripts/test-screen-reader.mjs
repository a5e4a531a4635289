// Plays the app under Orca, on a desktop of its own. Arguments go to Playwright.
import { bundleApp } from './setup/bundle.mjs';
import { stop, toolPath } from './setup/commands.mjs';
import { SCREEN_READER_PACKAGES, ensureDebianPackages } from './setup/debian.mjs';
import { runOnDesktop } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';

if (process.platform !== 'linux') stop('the screen reader tests need Orca, and so Linux.');
ensureElectron();
ensureDebianPackages(SCREEN_READER_PACKAGES, ['--no-install-recommends']);
bundleApp();
runOnDesktop(toolPath('@playwright/test', 'playwright'), [
  'test',
  '--config',
  'e2e/screen-reader',
  ...process.argv.slice(2),
]);

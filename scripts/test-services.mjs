// Speaks through a real speech-dispatcher, and prints through a real CUPS. Arguments go to Playwright.
import { bundleApp } from './setup/bundle.mjs';
import { stop, toolPath } from './setup/commands.mjs';
import { SERVICE_PACKAGES, ensureDebianPackages } from './setup/debian.mjs';
import { runOnDesktop } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';

if (process.platform !== 'linux')
  stop('these tests need speech-dispatcher and CUPS, and so Linux.');
ensureElectron();
ensureDebianPackages(SERVICE_PACKAGES, ['--no-install-recommends']);
bundleApp();
runOnDesktop(toolPath('@playwright/test', 'playwright'), [
  'test',
  '--config',
  'e2e/services',
  ...process.argv.slice(2),
]);

import { bundleApp } from './setup/bundle.mjs';
import { ensurePackages } from './setup/packages.mjs';

ensurePackages();
bundleApp();

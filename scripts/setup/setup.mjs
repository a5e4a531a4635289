import { ensureElectron } from './electron.mjs';

ensureElectron();

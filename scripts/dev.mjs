import { runNode, toolPath } from './setup/commands.mjs';
import { SANDBOX_SWITCHES, ensureElectron } from './setup/electron.mjs';

const { executable } = ensureElectron();
runNode(toolPath('electron-vite'), ['dev', '--', ...SANDBOX_SWITCHES, ...process.argv.slice(2)], {
  env: { ...process.env, ELECTRON_EXEC_PATH: executable },
});

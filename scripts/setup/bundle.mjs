import { runNode, toolPath } from './commands.mjs';

export function bundleApp() {
  runNode(toolPath('electron-vite'), ['build', '--logLevel', 'warn'], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

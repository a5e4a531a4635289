// Without a window manager no window takes the focus, so real keys and file dialogs go nowhere.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

const windowManager = spawn('openbox', ['--startup', 'echo ready'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
await once(windowManager.stdout, 'data');
const { status } = spawnSync(process.execPath, process.argv.slice(2), { stdio: 'inherit' });
windowManager.kill();
process.exit(status ?? 1);

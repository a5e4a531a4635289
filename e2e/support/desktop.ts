import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { SMALL_SCREEN } from '../../scripts/setup/display.mjs';

/** Starts a program that prints a line once it is ready. */
async function started(program: string, args: string[]): Promise<[ChildProcess, string]> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await once(child.stdout, 'data');
  return [child, String(line).trim()];
}

/** Moves this process to a virtual desktop of its own, and gives the way to end that. */
export async function moveToOwnDesktop() {
  const options = `-displayfd 1 -nolisten tcp -screen 0 ${SMALL_SCREEN}x24`;
  const [server, display] = await started('Xvfb', options.split(' '));
  process.env.DISPLAY = `:${display}`;
  const [windowManager] = await started('openbox', ['--startup', 'echo ready']);
  return () => [windowManager, server].forEach((child) => child.kill());
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '../support/app';

/** A test's own copy of a service, with a folder for its settings, its socket and its output. */
export class Daemon {
  readonly folder = mkdtempSync(join(tmpdir(), 'guesswork-service-'));
  readonly socket = this.path('socket');
  #child: ChildProcess | undefined;

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, text: string) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  read(name: string) {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : '';
  }

  async start(command: string, ...args: string[]) {
    const { folder } = this;
    const env = { PATH: '/usr/sbin:/usr/bin:/bin', HOME: folder, XDG_RUNTIME_DIR: folder };
    // It leads a process group, so that what it starts ends with it.
    this.#child = spawn(command, args, { env, cwd: folder, stdio: 'ignore', detached: true });
    await expect.poll(() => existsSync(this.socket), `${command} listens`).toBe(true);
  }

  async stop() {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    process.kill(-child.pid, 'SIGKILL');
    await exited;
  }
}

export const test = base.extend<{ daemon: Daemon }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  daemon: async ({}, use) => {
    const daemon = new Daemon();
    await use(daemon);
    await daemon.stop();
    rmSync(daemon.folder, { recursive: true, force: true });
  },
});

import { execFileSync, spawnSync, type ExecFileSyncOptions } from 'node:child_process';

export const PROGRAM_FOLDER = '/opt/Guesswork';

/** What a program prints. Throws if it fails or hangs. */
export function output(program: string, args: string[], options?: ExecFileSyncOptions): string {
  return execFileSync(program, args, { stdio: 'pipe', timeout: 300_000, ...options })
    .toString()
    .trim();
}

export function succeeds(program: string, args: string[]): boolean {
  return spawnSync(program, args).status === 0;
}

function apt(...args: string[]): void {
  output('apt-get', ['-y', '-o', 'DPkg::Lock::Timeout=120', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

export function installPackage(deb: string): void {
  apt('install', '--no-install-recommends', deb);
}

/** Purging is the most thorough removal there is, so data that survives it survives any. */
export function purgePackage(): void {
  if (succeeds('dpkg-query', ['--status', 'guesswork'])) apt('purge', 'guesswork');
}

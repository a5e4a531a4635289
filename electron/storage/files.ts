import { writeFileSync } from 'atomically';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { errorCode } from './causes';

/** Where the last good copy of a stored file is kept. */
export function copyPath(path: string): string {
  return `${path}.bak`;
}

export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Leaves either the old content or the new, whenever the app is killed. Makes missing folders. */
export function writeAtomically(path: string, text: string, { fsync = true } = {}): void {
  writeFileSync(path, text, {
    fsync,
    timeout: 100,
    // One fixed name, so that a kill leaves at most one stray file and the next write reuses it.
    tmpCreate: (target) => `${target}.tmp`,
  });
}

/** Moves a damaged file to a name that is never written again. */
export function setAside(path: string): void {
  if (!existsSync(path)) return;
  let attempt = 1;
  while (existsSync(`${path}.damaged-${attempt}`)) attempt += 1;
  renameSync(path, `${path}.damaged-${attempt}`);
}

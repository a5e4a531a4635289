import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { isAbsence, isHeld } from './causes';

const PAUSE_MS = 10;
/** How long to wait for a held file. A save waits only a moment, since Disk will try it again. */
const BRIEFLY_MS = 50;
export const PATIENTLY_MS = 10_000;

/** Where the last good copy of a stored file is kept. */
export function copyPath(path: string): string {
  return `${path}.bak`;
}

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

/** Tidying up must not hide the failure that called for it. */
export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // It is only a leftover, and the next try replaces it.
  }
}

/** A rename outlives a power cut only once its folder is flushed. */
export function flushFolder(path: string): void {
  try {
    const folder = openSync(path, 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network drives cannot flush a folder, and the rename itself has worked.
  }
}

function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  mkdirSync(path, { recursive: true });
  flushFolder(dirname(path));
}

export function move(from: string, to: string, patienceMs = PATIENTLY_MS): void {
  for (let waitedMs = 0; ; waitedMs += PAUSE_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (waitedMs >= patienceMs || !isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

/**
 * Leaves either the old content or the new, whenever the app is killed. Makes missing folders.
 * Not the `atomically` package: it takes the short write of a nearly full disk for a whole one.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { fsync = true, patienceMs = BRIEFLY_MS } = {},
): void {
  // One fixed name, so that a kill leaves at most one stray file and the next write reuses it.
  const draft = `${path}.tmp`;
  makeFolder(dirname(path));
  try {
    writeFileSync(draft, content, { flush: fsync });
    move(draft, path, patienceMs);
  } catch (error) {
    discard(draft);
    throw error;
  }
  if (fsync) flushFolder(dirname(path));
}

/** Changes whenever the file does, and is empty when there is none. */
export function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}

/** The first of `stem-1`, `stem-2` and so on that is free, or that `canReuse` accepts. */
export function numberedPath(stem: string, canReuse?: (path: string) => boolean): string {
  let number = 1;
  while (existsSync(`${stem}-${number}`) && !canReuse?.(`${stem}-${number}`)) number += 1;
  return `${stem}-${number}`;
}

/** Copies a damaged file to a name that is never written again. Its replacement comes after. */
export function setAside(path: string): void {
  const bytes = readIfPresent(path);
  if (!bytes) return;
  const isEarlierTry = (aside: string): boolean => readFileSync(aside).equals(bytes);
  writeAtomically(numberedPath(`${path}.damaged`, isEarlierTry), bytes);
}

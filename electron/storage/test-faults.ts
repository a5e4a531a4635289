import type * as Fs from 'node:fs';
import type * as Promises from 'node:fs/promises';

const CHANGES = [
  'appendFileSync',
  'mkdirSync',
  'renameSync',
  'rmSync',
  'truncateSync',
  'writeFileSync',
] as const;

type Fault = (call: (typeof CHANGES)[number], path: string) => string | undefined;

/** Gives the error code with which a change to the disk fails, if it is to fail. */
export const faults: { now: Fault | undefined } = { now: undefined };

/** Lets this many changes through, and then none: to the files, that is a kill. */
export function killAfter(changes: number): { hasStruck: boolean } {
  const kill = { hasStruck: false };
  let left = changes;
  faults.now = () => {
    kill.hasStruck = left-- <= 0;
    return kill.hasStruck ? 'KILLED' : undefined;
  };
  return kill;
}

export function fillDisk(ending = ''): void {
  faults.now = (call, path) =>
    call.endsWith('FileSync') && path.endsWith(ending) ? 'ENOSPC' : undefined;
}

/** The real file system, for `vi.mock`, except where `faults` says otherwise. */
export function withFaults(fs: typeof Fs): typeof Fs {
  const faulty = CHANGES.map((call) => {
    const real = fs[call] as (...args: unknown[]) => unknown;
    const change = (path: string, ...rest: unknown[]): unknown => {
      const code = faults.now?.(call, path);
      if (!code) return real(path, ...rest);
      // A disk that fills up takes the first part.
      if (code === 'ENOSPC') real(path, String(rest[0]).slice(0, 20));
      throw Object.assign(new Error(code), { code, syscall: call.replace('Sync', '') });
    };
    return [call, change];
  });
  return { ...fs, ...Object.fromEntries(faulty) };
}

/** The same faults, for what is written without holding up the main process. */
export function withPromisedFaults(fs: typeof Promises): typeof Promises {
  const writeFile: typeof fs.writeFile = async (path, ...rest) => {
    const code = faults.now?.('writeFileSync', String(path));
    if (code) throw Object.assign(new Error(code), { code });
    return fs.writeFile(path, ...rest);
  };
  return { ...fs, writeFile };
}

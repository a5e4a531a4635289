import { readFileSync, readdirSync } from 'node:fs';

export interface RunningProcess {
  threadNames(): string[];
  /** A line of /proc/PID/status, split into its values. */
  status(field: string): string[];
}

/** Undefined for a process or thread that ended after it was listed. */
function unlessEnded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readProc(path: string): string | undefined {
  return unlessEnded(() => readFileSync(`/proc/${path}`, 'utf8').trim());
}

export function readProcess(pid: number): RunningProcess {
  const status = readProc(`${pid}/status`) ?? '';
  return {
    threadNames: () =>
      (unlessEnded(() => readdirSync(`/proc/${pid}/task`)) ?? []).flatMap(
        (id) => readProc(`${pid}/task/${id}/comm`) ?? [],
      ),
    status: (field) => new RegExp(`^${field}:\\s*(.*)$`, 'm').exec(status)?.[1]?.split(/\s+/) ?? [],
  };
}

export function processesOf(uid: number): RunningProcess[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => readProcess(Number(name)))
    .filter(({ status }) => status('Uid')[0] === String(uid));
}

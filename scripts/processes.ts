// What Linux tells of running processes. One that ends while it is being read has nothing to tell.
import { readFileSync, readdirSync } from 'node:fs';

function unlessEnded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function idsIn(folder: string): number[] {
  return (unlessEnded(() => readdirSync(folder)) ?? []).map(Number).filter(Number.isInteger);
}

/** A file of a process or of a thread, such as `comm`. */
export function readProc(id: number, file: string): string {
  return unlessEnded(() => readFileSync(`/proc/${id}/task/${id}/${file}`, 'utf8').trim()) ?? '';
}

/** The values on one line of a file such as `status`. */
export function fieldOf(id: number, name: string, file = 'status'): string[] {
  return new RegExp(`^${name}:\\s*(.*)$`, 'm').exec(readProc(id, file))?.[1]?.split(/\s+/) ?? [];
}

export function threadsOf(pid: number): number[] {
  return idsIn(`/proc/${pid}/task`);
}

export function processesOfUser(uid: number): number[] {
  return idsIn('/proc').filter((pid) => fieldOf(pid, 'Uid')[0] === String(uid));
}

export function withDescendants(pid: number): number[] {
  const parents = idsIn('/proc').map((id) => ({ id, parent: Number(fieldOf(id, 'PPid')[0]) }));
  const descend = (elder: number): number[] => [
    elder,
    ...parents.filter(({ parent }) => parent === elder).flatMap(({ id }) => descend(id)),
  ];
  return descend(pid);
}

import { readFileSync, readdirSync } from 'node:fs';

function read(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return ''; // The process or thread has just ended.
  }
}

function family(pid: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => [Number(name), Number(/PPid:\s+(\d+)/.exec(read(`/proc/${name}/status`))?.[1])]);
  const descend = (id: number): number[] => [
    id,
    ...parents.filter(([, parent]) => parent === id).flatMap(([child]) => descend(child)),
  ];
  return descend(pid);
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The proportional set size of a process and all its descendants, in MiB. */
export function memoryOf(pid: number) {
  return (
    sum(
      family(pid).map((id) =>
        Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${id}/smaps_rollup`))?.[1] ?? 0),
      ),
    ) / 1024
  );
}

/** Milliseconds on a processor so far, for each thread of a process and its descendants. */
export function threadTimes(pid: number) {
  const threads = family(pid).flatMap((id) =>
    readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`),
  );
  return new Map(
    threads.map((thread) => [thread, Number(read(`${thread}/schedstat`).split(' ')[0]) / 1e6]),
  );
}

export function timeUsedSince(before: Map<string, number>, pid: number) {
  return sum(
    [...threadTimes(pid)].map(([thread, time]) => Math.max(0, time - (before.get(thread) ?? 0))),
  );
}

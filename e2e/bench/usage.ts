import { fieldOf, readProc, threadsOf, withDescendants } from '../../scripts/processes';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The proportional set size of a process and all its descendants, in MiB. */
export function memoryOf(pid: number) {
  const sizes = withDescendants(pid).map((id) =>
    Number(fieldOf(id, 'Pss', 'smaps_rollup')[0] ?? 0),
  );
  return sum(sizes) / 1024;
}

/** Milliseconds on a processor so far, for each thread of a process and its descendants. */
export function threadTimes(pid: number) {
  const threads = withDescendants(pid).flatMap(threadsOf);
  return new Map(threads.map((id) => [id, Number(readProc(id, 'schedstat').split(' ')[0]) / 1e6]));
}

export function timeUsedSince(before: Map<number, number>, pid: number) {
  return sum(
    [...threadTimes(pid)].map(([thread, time]) => Math.max(0, time - (before.get(thread) ?? 0))),
  );
}

import { parentPort, type Worker } from 'node:worker_threads';
import { cancelled, refuse, type Result } from '../../shared/base/result';
import { causeOf, errorCode } from '../storage/causes';

export type OnProgress = (fraction: number) => void;

/** For each job that a worker offers, what it takes and what it gives. */
export type Signatures = Record<string, [input: unknown, output: unknown]>;

type Jobs<All extends Signatures> = {
  [Name in keyof All]: (
    input: All[Name][0],
    onProgress: OnProgress,
  ) => Promise<Result<All[Name][1]>>;
};

type Reply<Output> = { progress: number } | { output: Result<Output> };

export type RunJob<All extends Signatures> = <Name extends keyof All>(
  job: Name,
  input: All[Name][0],
  watch?: { onProgress?: OnProgress; signal?: AbortSignal },
) => Promise<Result<All[Name][1]>>;

export interface JobLimits {
  seconds: number;
  megabytes: number;
}

const WATCH_MS = 50;

/** Watches the whole process, since a worker's own heap limit does not count its buffers. */
function watchLimits(
  { seconds, megabytes }: JobLimits,
  stop: (why: Result<never>) => void,
): NodeJS.Timeout {
  const mostBytes = process.memoryUsage.rss() + megabytes * 2 ** 20;
  // Counted in ticks, so that the time for which a laptop sleeps is left out.
  let ticksLeft = (1000 * seconds) / WATCH_MS;
  return setInterval(() => {
    ticksLeft -= 1;
    if (process.memoryUsage.rss() > mostBytes) stop(refuse('unread.memory'));
    else if (ticksLeft <= 0) stop(refuse('unread.slow', { seconds }));
  }, WATCH_MS);
}

/** The worker's side: it does one job. */
export function serveJobs<All extends Signatures>(jobs: Jobs<All>): void {
  parentPort?.once('message', async ({ job, input }: { job: keyof All; input: unknown }) => {
    const reply = (news: Reply<unknown>): void => parentPort?.postMessage(news);
    reply({ output: await jobs[job](input, (progress) => reply({ progress })) });
  });
}

function failure(error: unknown): Result<never> {
  return errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? refuse('unread.memory')
    : refuse('unread.stopped', { cause: causeOf(error) });
}

/** Each job gets a worker of its own, so cancelling is instant and an idle app holds none. */
export function jobRunner<All extends Signatures>(
  startWorker: () => Worker,
  limits?: JobLimits,
): RunJob<All> {
  return async (job, input, { onProgress, signal } = {}) => {
    type Output = All[typeof job][1];
    if (signal?.aborted) return cancelled();
    let worker: Worker | undefined;
    let watch: NodeJS.Timeout | undefined;
    try {
      const started = (worker = startWorker());
      return await new Promise<Result<Output>>((resolve, reject) => {
        watch = limits && watchLimits(limits, resolve);
        signal?.addEventListener('abort', () => resolve(cancelled()));
        started.on('message', (reply: Reply<Output>) => {
          if ('output' in reply) resolve(reply.output);
          else if (!signal?.aborted) onProgress?.(reply.progress);
        });
        started.on('error', reject);
        started.on('exit', () => resolve(refuse('unread.closed')));
        started.postMessage({ job, input });
      });
    } catch (error) {
      return failure(error);
    } finally {
      clearInterval(watch);
      void worker?.terminate();
    }
  };
}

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

/** The worker's side: it does each job that it is sent. */
export function serveJobs<All extends Signatures>(jobs: Jobs<All>): void {
  parentPort?.on('message', async ({ job, input }: { job: keyof All; input: unknown }) => {
    const reply = (news: Reply<unknown>): void => parentPort?.postMessage(news);
    reply({ output: await jobs[job](input, (progress) => reply({ progress })) });
  });
}

function failure(error: unknown): Result<never> {
  return errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? refuse('unread.memory')
    : refuse('unread.stopped', { cause: causeOf(error) });
}

/** A worker that stays for one job after another, so that it can hold what the first one made. */
export class JobSession<All extends Signatures> {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #hear: ((reply: Reply<unknown>) => void) | undefined;
  #whyEnded: Result<never> | undefined;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly limits?: JobLimits,
  ) {}

  readonly run: RunJob<All> = (job, input, { onProgress, signal } = {}) => {
    type Output = Result<All[typeof job][1]>;
    let watch: NodeJS.Timeout | undefined;
    const send = (resolve: (output: Output) => void): void => {
      if (signal?.aborted) this.end();
      if (this.#whyEnded) return resolve(this.#whyEnded);
      this.#hear = (reply) =>
        'output' in reply ? resolve(reply.output as Output) : onProgress?.(reply.progress);
      watch = this.limits && watchLimits(this.limits, (why) => this.end(why));
      signal?.addEventListener('abort', () => this.end());
      (this.#worker ??= this.#start()).postMessage({ job, input });
    };
    return (this.#last = this.#last
      .then(() => new Promise(send))
      .catch(failure)
      .finally(() => clearInterval(watch)));
  };

  /** The job under way, and any later one, is refused with this reason. */
  end(why = cancelled()): void {
    this.#hear?.({ output: why });
    this.#hear = undefined;
    this.#whyEnded ??= why;
    void this.#worker?.terminate();
  }

  #start(): Worker {
    return this.startWorker()
      .on('message', (reply: Reply<unknown>) => this.#hear?.(reply))
      .on('error', (error) => this.end(failure(error)))
      .on('exit', () => this.end(refuse('unread.closed')));
  }
}

/** Each job gets a worker of its own, so cancelling is instant and an idle app holds none. */
export function jobRunner<All extends Signatures>(
  startWorker: () => Worker,
  limits?: JobLimits,
): RunJob<All> {
  return (job, input, watch) => {
    const session = new JobSession<All>(startWorker, limits);
    return session.run(job, input, watch).finally(() => session.end());
  };
}

import type { Worker } from 'node:worker_threads';
import { refuse } from '../../shared/result';
import { CANCELLED } from '../../shared/words/types';
import { causeOf, errorCode } from '../storage/causes';
import type { InputOf, JobName, OutputOf } from './jobs';
import type { OnProgress } from './read-bytes';

export interface Request<Name extends JobName> {
  job: Name;
  input: InputOf<Name>;
}

export type Reply<Name extends JobName> = { progress: number } | { output: OutputOf<Name> };

export type RunJob = <Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  watch?: { onProgress?: OnProgress; signal?: AbortSignal },
) => Promise<OutputOf<Name>>;

function failure(error: unknown): string {
  return errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? 'It is too much to hold in memory.'
    : `Reading stopped, because ${causeOf(error)}.`;
}

/** Each job gets a worker of its own, so cancelling is instant and an idle app holds none. */
export function jobRunner(startWorker: () => Worker): RunJob {
  return async (job, input, { onProgress, signal } = {}) => {
    if (signal?.aborted) return refuse(CANCELLED);
    let worker: Worker | undefined;
    try {
      const started = (worker = startWorker());
      return await new Promise<OutputOf<typeof job>>((resolve, reject) => {
        signal?.addEventListener('abort', () => resolve(refuse(CANCELLED)));
        started.on('message', (reply: Reply<typeof job>) => {
          if ('output' in reply) resolve(reply.output);
          else if (!signal?.aborted) onProgress?.(reply.progress);
        });
        started.on('error', reject);
        started.on('exit', () => reject(new Error('the reader closed early')));
        started.postMessage({ job, input } satisfies Request<typeof job>);
      });
    } catch (error) {
      return refuse(failure(error));
    } finally {
      void worker?.terminate();
    }
  };
}

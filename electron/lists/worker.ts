import { parentPort } from 'node:worker_threads';
import { JOBS, type JobName } from './jobs';
import type { Reply, Request } from './run-job';

async function serve<Name extends JobName>({ job, input }: Request<Name>): Promise<void> {
  const reply = (message: Reply<Name>): void => parentPort?.postMessage(message);
  reply({ output: await JOBS[job](input, (progress) => reply({ progress })) });
}

parentPort?.once('message', serve);

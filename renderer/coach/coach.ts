import { wrap, type Remote } from 'comlink';
import type { Coach } from '../../shared/coach/coach';

let remote: Remote<Coach> | undefined;

/** The coach thinks in a worker, so that typing never waits. It starts when first asked. */
export function coach(): Remote<Coach> {
  return (remote ??= wrap<Coach>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  ));
}

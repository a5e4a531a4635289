import { wrap } from 'comlink';
import type { Coach } from '../../shared/coach/coach';

/** The coach thinks in a worker, so that typing never waits. */
export function startCoach(): Coach {
  return wrap<Coach>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

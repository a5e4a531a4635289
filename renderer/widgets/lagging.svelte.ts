import { onceShown } from './frames';

/** Follows a value two frames behind, so that a slow picture never holds up the answer to a key. */
export class Lagging<T> {
  value: T;

  constructor(source: () => T) {
    this.value = $state.raw(source());
    $effect(() => {
      const latest = source();
      onceShown(() => (this.value = latest));
    });
  }
}

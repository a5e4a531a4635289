import { afterNextFrame } from './frames';

/** Follows a value one frame behind, so that a slow picture never holds up the answer to a key. */
export class Lagging<T> {
  value: T;

  constructor(source: () => T) {
    this.value = $state.raw(source());
    $effect(() => {
      const latest = source();
      afterNextFrame(() => (this.value = latest));
    });
  }
}

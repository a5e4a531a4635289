import { onceShown } from './frames';

/** Follows a value a moment behind, so that a slow picture never holds up the answer to a key. */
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

/** True a moment after its source is, but false as soon as that is. */
export class Afterwards {
  readonly #lagging: Lagging<boolean>;

  constructor(private readonly source: () => boolean) {
    this.#lagging = new Lagging(source);
  }

  get value(): boolean {
    return this.source() && this.#lagging.value;
  }
}

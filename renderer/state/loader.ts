import { message } from '../../shared/base/message';
import type { Lazy } from '../widgets/lazy.svelte';
import type { Notices } from './notices.svelte';

/** Loads parts of the window as they are opened, and knows whether any is on its way. */
export class Loader {
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(private readonly notices: Notices) {}

  get isBusy(): boolean {
    return this.#underWay.size > 0;
  }

  async idle(): Promise<void> {
    while (this.isBusy) await Promise.allSettled(this.#underWay);
  }

  /** For a part that is loaded already, `then` is called at once. */
  load<Module>(part: Lazy<Module>, then: (isLoaded: boolean) => void): void {
    if (part.loaded) return then(true);
    const loading = this.#fetch(part).then((isLoaded) => {
      this.#underWay.delete(loading);
      then(isLoaded);
    });
    this.#underWay.add(loading);
  }

  async #fetch<Module>(part: Lazy<Module>): Promise<boolean> {
    try {
      part.loaded = await part.fetch();
      return true;
    } catch (error) {
      console.error(error);
      this.notices.add(message('notice.notLoaded'));
      return false;
    }
  }
}

import { MediaQuery } from 'svelte/reactivity';
import type { Theme } from '../../shared/players/theme';

/** The theme nearest to the computer's own. Whatever reads it follows a change. */
export class SystemTheme {
  readonly #wantsContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)');
  readonly #wantsDark = new MediaQuery('(prefers-color-scheme: dark)');

  get current(): Theme {
    if (this.#wantsContrast.current) return 'contrast';
    return this.#wantsDark.current ? 'dark' : 'light';
  }
}

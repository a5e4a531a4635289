import { MediaQuery } from 'svelte/reactivity';
import type { Settings, Theme } from '../../shared/family/settings';
import type { Ask } from './app.svelte';

export class CurrentSettings {
  stored: Settings;
  readonly #wantsContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)');
  readonly #wantsDark = new MediaQuery('(prefers-color-scheme: dark)');

  constructor(
    private readonly ask: Ask,
    stored: Settings,
  ) {
    this.stored = $state.raw(stored);
  }

  get theme(): Theme {
    if (this.stored.theme !== 'system') return this.stored.theme;
    if (this.#wantsContrast.current) return 'contrast';
    return this.#wantsDark.current ? 'dark' : 'light';
  }

  change(changes: Partial<Settings>): void {
    this.stored = { ...this.stored, ...changes };
    void this.ask('saveSettings', this.stored);
  }
}

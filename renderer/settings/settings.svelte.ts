import { MediaQuery } from 'svelte/reactivity';
import { isWordGame } from '../../shared/games';
import type { Settings, Theme } from '../../shared/settings';
import { ask } from '../app/bridge';
import { run } from '../app/run.svelte';
import { start } from '../app/start';

const wantsContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)');
const wantsDark = new MediaQuery('(prefers-color-scheme: dark)');

class SettingsState {
  stored = $state.raw(start.settings);

  get theme(): Theme {
    if (this.stored.theme !== 'system') return this.stored.theme;
    if (wantsContrast.current) return 'contrast';
    return wantsDark.current ? 'dark' : 'light';
  }

  get soundIsOn(): boolean {
    return !run.now.quiet && (this.stored.sound ?? !isWordGame(run.now.screen));
  }

  change(changes: Partial<Settings>): void {
    this.stored = { ...this.stored, ...changes };
    void ask('saveSettings', this.stored);
  }
}

export const settings = new SettingsState();

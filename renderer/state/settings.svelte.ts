import type { Settings } from '../../shared/family/settings';
import type { Ask } from './app.svelte';

export class CurrentSettings {
  stored: Settings;

  constructor(
    private readonly ask: Ask,
    stored: Settings,
  ) {
    this.stored = $state.raw(stored);
  }

  change(changes: Partial<Settings>): void {
    this.stored = { ...this.stored, ...changes };
    void this.ask('saveSettings', this.stored);
  }
}

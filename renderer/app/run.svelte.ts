import type { Run } from '../../shared/bridge/contract';
import type { Screen } from '../../shared/games';
import { ask } from './bridge';
import { start } from './start';

/** Where the player is, and the switches that last until the app closes. */
class RunState {
  now = $state.raw(start.run);
  /** Home puts the focus back on the card that was left. */
  cameFrom: Screen = 'home';

  change(changes: Partial<Run>): void {
    this.now = { ...this.now, ...changes };
    void ask('reportRun', this.now);
  }

  show(screen: Screen): void {
    this.cameFrom = this.now.screen;
    this.change({ screen, track: null });
  }
}

export const run = new RunState();

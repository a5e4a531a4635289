import type { Run } from '../../shared/bridge/contract';
import { GAME_IDS, type GameId, type Screen } from '../../shared/games';
import { ask } from './bridge';
import { start } from './start';

/** Where the player is, and the switches that last until the app closes. */
class RunState {
  now = $state.raw(start.run);
  /** Home puts the focus back on its card, and Progress opens at it. */
  lastGame: GameId = GAME_IDS[0];

  change(changes: Partial<Run>): void {
    this.now = { ...this.now, ...changes };
    void ask('reportRun', this.now);
  }

  show(screen: Screen): void {
    if (this.now.screen !== 'home') this.lastGame = this.now.screen;
    this.change({ screen, track: null });
  }
}

export const run = new RunState();

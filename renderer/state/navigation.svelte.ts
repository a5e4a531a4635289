import type { Run } from '../../shared/bridge/contract';
import { PART_OF, type GameId, type Screen } from '../../shared/family/games';
import type { Ask } from './app.svelte';

/** Where the player is, and the switches that last until the app closes. */
export class Navigation {
  run: Run;
  /** Home puts the focus back on its card, and Progress opens at it. */
  lastGame: GameId = 'guess-it';

  constructor(
    private readonly ask: Ask,
    run: Run,
  ) {
    this.run = $state.raw(run);
  }

  get screen(): Screen {
    return this.run.screen;
  }

  change(changes: Partial<Run>): void {
    this.run = { ...this.run, ...changes };
    void this.ask('reportRun', this.run);
  }

  show(screen: Screen, view: string | null = null): void {
    if (this.run.screen !== 'home') this.lastGame = PART_OF[this.run.screen] ?? this.run.screen;
    this.change({ screen, view });
  }
}

import type { Run } from '../../shared/bridge/contract';
import { PART_OF, type GameId, type Screen } from '../../shared/family/games';
import type { Ask } from './app.svelte';
import type { GameViews } from './game-view';
import type { Loader } from './loader';

/** Where the player is, and the switches that last until the app closes. */
export class Navigation {
  run: Run;
  /** Home puts the focus back on its card. */
  lastGame: GameId = 'guess-it';
  #latestMove: unknown;

  constructor(
    private readonly ask: Ask,
    private readonly loader: Loader,
    private readonly views: GameViews,
    run: Run,
  ) {
    this.run = $state.raw({ ...run, screen: 'home', view: null });
    // After a crash, the window goes back to where it was.
    if (run.screen !== 'home') this.show(run.screen, run.view);
  }

  get screen(): Screen {
    return this.run.screen;
  }

  change(changes: Partial<Run>): void {
    this.run = { ...this.run, ...changes };
    void this.ask('reportRun', this.run);
  }

  /** Nothing changes until the game's room is loaded, so that the whole window changes as one. */
  show(screen: Screen, view: string | null = null): void {
    const move = (this.#latestMove = {});
    if (screen === 'home') return this.#enter(screen, view);
    this.loader.load<unknown>(this.views[screen].room, (isLoaded) => {
      if (isLoaded && move === this.#latestMove) this.#enter(screen, view);
    });
  }

  #enter(screen: Screen, view: string | null): void {
    if (this.run.screen !== 'home') this.lastGame = PART_OF[this.run.screen] ?? this.run.screen;
    this.change({ screen, view });
  }
}

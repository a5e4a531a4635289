import { levelAt } from '../../../shared/games/safes/levels';
import type { SafesSave } from '../../../shared/games/safes/state';
import type { Wording } from '../../../shared/numbers/answers';
import type { AppState } from '../../state/app.svelte';

/** Turns what the current player asks for into actions. */
export class SafesController {
  constructor(private readonly app: AppState) {}

  get save(): SafesSave {
    return this.app.household.saveOf('safes');
  }

  /** Pico and Fermi mean what they do in the player's own Bagels. */
  wordingAt(level: number): Wording {
    return {
      game: levelAt(level).answers,
      swapWords: this.app.household.saveOf('bagels').options.swapWords,
    };
  }

  /** Null is the map. */
  show(level: number | null): void {
    const { navigation } = this.app;
    if (navigation.screen === 'safes')
      navigation.change({ view: level === null ? null : String(level) });
  }

  /** Goes to the level's safe that is still shut, or to a new one. */
  enter(level: number): void {
    this.app.household.play('safes', { type: 'begin', level });
    this.show(level);
  }
}

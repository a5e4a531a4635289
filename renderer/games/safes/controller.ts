import type { Wording } from '../../../shared/numbers/answers';
import { randomBelow } from '../../../shared/random';
import { isOpened, safeAt } from '../../../shared/safes/ladder';
import { levelAt } from '../../../shared/safes/levels';
import type { Safe, SafesSave } from '../../../shared/safes/state';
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

  make(level: number, count: number): Promise<Safe[]> {
    return this.app.coach.makeSafes(level, count, randomBelow(2 ** 32, Math.random));
  }

  /** Null is the map. */
  show(level: number | null): void {
    const { navigation } = this.app;
    if (navigation.screen === 'safes')
      navigation.change({ view: level === null ? null : String(level) });
  }

  /** Goes to the level's safe that is still shut, or to a new one. */
  async enter(level: number): Promise<void> {
    const { household } = this.app;
    const [playerId, last] = [household.player.id, safeAt(this.save, level)];
    const [safe] = last && !isOpened(last) ? [] : await this.make(level, 1);
    if (household.player.id !== playerId) return;
    if (safe) household.play('safes', { type: 'begin', safe });
    this.show(level);
  }
}

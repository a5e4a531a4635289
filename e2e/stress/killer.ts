import { watch, type FSWatcher } from 'node:fs';
import { randomBelow, type Random } from '../../shared/base/random';

const LONGEST_PLAY_MS = 1200;
/** About as many changes to files as finishing a game makes. */
const MOST_CHANGES = 14;

/**
 * Kills the app once. Saving takes little of the time, so a kill by the clock seldom lands in it.
 * An aimed kill therefore waits on for a game to finish, and for some files to change.
 */
export class Killer {
  hasKilled = false;
  readonly #timer: NodeJS.Timeout;
  #watchers: FSWatcher[] = [];
  #isDue = false;
  #changesLeft: number;

  constructor(
    private readonly pid: number,
    private readonly folders: string[],
    isAimed: boolean,
    random: Random,
  ) {
    this.#changesLeft = 1 + randomBelow(MOST_CHANGES, random);
    const onTime = (): unknown => (isAimed ? (this.#isDue = true) : this.#kill());
    this.#timer = setTimeout(onTime, randomBelow(LONGEST_PLAY_MS, random));
  }

  beforeFinishingMove(): void {
    if (!this.#isDue || this.#watchers.length > 0) return;
    this.#watchers = this.folders.map((folder) =>
      watch(folder, () => (this.#changesLeft -= 1) === 0 && this.#kill()),
    );
  }

  standDown(): void {
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers) watcher.close();
  }

  #kill(): void {
    this.hasKilled = true;
    process.kill(this.pid, 'SIGKILL');
  }
}

import { causeOf } from './causes';

const RETRY_MS = 3000;

export interface DiskListener {
  /** Something the player should hear once, such as that a damaged file was set aside. */
  onNotice(sentence: string): void;
  /** Why progress is not being saved, or null once it is again. */
  onTrouble(sentence: string | null): void;
}

/** Runs every write to the data folder. One that fails waits, so play goes on and nothing is lost. */
export class Disk {
  readonly #waiting = new Map<string, () => void>();
  readonly #afterwards = new Map<string, () => void>();
  #retry: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(private readonly listener: DiskListener) {}

  tell(sentence: string): void {
    this.listener.onNotice(sentence);
  }

  /** A later write to the same file replaces one that is still waiting, and takes its place. */
  write(path: string, action: () => void): void {
    this.#waiting.set(path, action);
    // While the disk is failing, only the timer tries: a refused write can block for a second.
    if (!this.#retry) this.flush();
  }

  /** For a file that must not get ahead of anything written so far. */
  writeLast(path: string, action: () => void): void {
    this.#waiting.delete(path);
    this.write(path, action);
  }

  /** Acts once nothing is waiting, which is usually at once. A later action replaces its namesake. */
  whenUpToDate(name: string, action: () => void): void {
    if (this.isUpToDate) action();
    else this.#afterwards.set(name, action);
  }

  get isUpToDate(): boolean {
    return !this.#isStopped && this.#waiting.size === 0;
  }

  isWaiting(path: string): boolean {
    return this.#waiting.has(path);
  }

  /** Writes nothing more in this run, because what is in memory no longer matches the files. */
  stop(sentence: string): void {
    this.#isStopped = true;
    this.listener.onTrouble(sentence);
  }

  /** Writes keep their order, so no file gets ahead of one that it relies on. */
  flush(): void {
    if (this.#isStopped) return;
    const wasFailing = this.#retry !== undefined;
    clearTimeout(this.#retry);
    this.#retry = undefined;
    try {
      for (const [path, action] of this.#waiting) {
        action();
        this.#waiting.delete(path);
      }
    } catch (error) {
      this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
      return this.listener.onTrouble(
        `Progress is not being saved, because ${causeOf(error)}. You can keep playing.`,
      );
    }
    if (wasFailing) this.listener.onTrouble(null);
    const actions = [...this.#afterwards];
    this.#afterwards.clear();
    for (const [name, action] of actions) this.whenUpToDate(name, action);
  }
}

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
  #retry: NodeJS.Timeout | undefined;

  constructor(private readonly listener: DiskListener) {}

  tell(sentence: string): void {
    this.listener.onNotice(sentence);
  }

  /** A later write to the same file replaces one that is still waiting. */
  write(path: string, action: () => void): void {
    this.#waiting.set(path, action);
    // While the disk is failing, only the timer tries: a refused write can block for a second.
    if (!this.#retry) this.flush();
  }

  get isUpToDate(): boolean {
    return this.#waiting.size === 0;
  }

  isWaiting(path: string): boolean {
    return this.#waiting.has(path);
  }

  /** Writes keep their order, so no file gets ahead of one that it relies on. */
  flush(): void {
    const wasFailing = this.#retry !== undefined;
    clearTimeout(this.#retry);
    this.#retry = undefined;
    try {
      for (const [path, action] of this.#waiting) {
        action();
        this.#waiting.delete(path);
      }
      if (wasFailing) this.listener.onTrouble(null);
    } catch (error) {
      this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
      this.listener.onTrouble(
        `Progress is not being saved, because ${causeOf(error)}. You can keep playing.`,
      );
    }
  }
}

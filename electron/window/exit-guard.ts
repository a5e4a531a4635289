import type { BrowserWindow } from 'electron';
import type { Showable } from '../../shared/base/message';
import type { Result } from '../../shared/base/result';
import type { Disk } from '../storage/disk';

/** How long Exit waits for a backup before it asks what to do. */
const PATIENCE_MS = 5000;

/** Keeps the window open while something is unsaved, so that the page can ask what to do. */
export class ExitGuard {
  #isOn = true;
  #isHung = false;
  #busyWith: Showable | undefined;
  /** Runs while Exit is waiting. */
  #patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly window: BrowserWindow,
    disk: Disk,
    warn: (unsaved: Showable[]) => void,
  ) {
    window.on('unresponsive', () => (this.#isHung = true));
    window.on('responsive', () => (this.#isHung = false));
    window.on('close', (event) => {
      disk.flush();
      const canAsk = !this.#isHung && !window.webContents.isCrashed();
      const busyWith = this.#busyWith;
      if (!this.#isOn || !canAsk || (!busyWith && disk.unsaved.length === 0)) return;
      event.preventDefault();
      if (!busyWith) return warn(disk.unsaved);
      this.#patience ??= setTimeout(() => {
        this.#patience = undefined;
        warn([busyWith, ...disk.unsaved]);
      }, PATIENCE_MS);
    });
  }

  /** Exit lets this work finish first. If it fails, the window stays open to say so. */
  waitFor(file: Showable, work: Promise<Result<unknown>>): void {
    this.#busyWith = file;
    const end = (hasSucceeded: boolean): void => {
      const isExiting = this.#patience !== undefined;
      clearTimeout(this.#patience);
      this.#busyWith = this.#patience = undefined;
      if (isExiting && hasSucceeded) this.window.close();
    };
    work.then(
      ({ ok }) => end(ok),
      () => end(false),
    );
  }

  standDown(): void {
    this.#isOn = false;
  }
}

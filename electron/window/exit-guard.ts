import type { BrowserWindow } from 'electron';
import type { Showable } from '../../shared/base/message';
import { Disk } from '../storage/disk';

/** Keeps the window open while something is unsaved, so that the page can ask what to do. */
export class ExitGuard {
  #isOn = true;
  #isHung = false;

  constructor(window: BrowserWindow, disk: Disk, warn: (unsaved: Showable[]) => void) {
    window.on('unresponsive', () => (this.#isHung = true));
    window.on('responsive', () => (this.#isHung = false));
    window.on('close', (event) => {
      disk.flush();
      const canAsk = !this.#isHung && !window.webContents.isCrashed();
      if (!this.#isOn || !canAsk || disk.unsaved.length === 0) return;
      event.preventDefault();
      warn(disk.unsaved);
    });
  }

  standDown(): void {
    this.#isOn = false;
  }
}

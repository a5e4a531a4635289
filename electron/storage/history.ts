import { appendFileSync, truncateSync } from 'node:fs';
import { displayName } from '../../shared/family/names';
import { Progress } from '../../shared/family/progress';
import type { HistoryEntry } from '../../shared/family/records';
import type { Player } from '../../shared/family/roster';
import type { Disk } from './disk';
import { copyAside, copyPath, writeWithCopy } from './files';
import { historyText, linesOf, readHistory, soundSize, withoutRepeats } from './history-lines';
import { NEWER, lockedNotice, unreadable } from './stored-file';

interface Salvage {
  entries: HistoryEntry[];
  damaged: string[];
}

/** A player's finished games, a line each. Adding one costs the same however many there are. */
export class History {
  readonly #twins: [main: string, copy: string];
  /** Bytes in the file and in its copy, as last left. NaN while they have to be written afresh. */
  #size: number;
  #unwritten: HistoryEntry[] = [];
  #locked: string | undefined;
  #hasToldOfDamage = false;
  #progress: Progress | undefined;

  constructor(
    private readonly path: string,
    private readonly player: Player,
    private readonly disk: Disk,
  ) {
    this.#twins = [path, copyPath(path)];
    this.#size = soundSize(path);
    if (!this.#isAsLeft()) this.entries();
  }

  /** Why the file is left as it is, if it is from a newer version or could not be read. */
  get problem(): string | undefined {
    return this.#locked && `the file with ${this.#holds} ${this.#locked}`;
  }

  add(entry: HistoryEntry): void {
    this.#progress?.add(entry);
    this.#unwritten.push(entry);
    this.#write();
  }

  /** Reads the whole history, so it is for recovering after a crash. */
  addIfMissing(entry: HistoryEntry): void {
    if (!this.entries().some(({ played }) => played.id === entry.played.id)) this.add(entry);
  }

  progress(): Progress {
    if (!this.#progress) {
      const progress = new Progress(this.player.id);
      for (const entry of this.entries()) progress.add(entry);
      this.#progress = progress;
    }
    return this.#progress;
  }

  /** Reads every line, and mends the file from its copy if either has come to harm. */
  entries(): HistoryEntry[] {
    const main = this.#isAsLeft() ? this.#unlessLocked(() => readHistory(this.path)) : undefined;
    if (main && main.state !== 'damaged')
      return withoutRepeats([...main.entries, ...this.#unwritten]);
    const salvage = this.#unlessLocked(() => this.#salvage());
    if (!salvage) return [...this.#unwritten];
    this.#size = NaN;
    this.#write();
    return salvage.entries;
  }

  get #holds(): string {
    return `${displayName(this.player)}'s history`;
  }

  /** False once something else has cut, deleted or added to either file. */
  #isAsLeft(): boolean {
    return this.#twins.every((path) => soundSize(path) === this.#size);
  }

  #lock(reason: string): undefined {
    this.#locked = reason;
    this.disk.tell(lockedNotice(this.path, this.#holds, reason));
  }

  #unlessLocked<T>(read: () => T): T | undefined {
    try {
      return this.#locked ? undefined : read();
    } catch (error) {
      return this.#lock(unreadable(error));
    }
  }

  /** Every game in either file or still to be written. */
  #salvage(): Salvage | undefined {
    const [main, copy] = [readHistory(this.#twins[0]), readHistory(this.#twins[1])];
    if (main.state === 'newer' || copy.state === 'newer') return this.#lock(NEWER);
    const isShort = main.entries.length < copy.entries.length;
    const isDamaged = main.state === 'damaged' || (main.state === 'good' && isShort);
    // A copy that is merely a line behind is what a kill leaves, and needs no notice.
    if (isDamaged) this.#tellOnce('was damaged and has been set aside');
    else if (main.state === 'missing' && (this.#size > 0 || copy.state !== 'missing'))
      this.#tellOnce('was missing');
    // The fuller file goes first, because streaks depend on the order.
    const [fuller, other] = isShort ? [copy, main] : [main, copy];
    return {
      entries: withoutRepeats([...fuller.entries, ...other.entries, ...this.#unwritten]),
      damaged: this.#twins.filter((_, isCopy) => (isCopy ? copy.state === 'damaged' : isDamaged)),
    };
  }

  #tellOnce(fault: string): void {
    if (this.#hasToldOfDamage) return;
    this.#hasToldOfDamage = true;
    this.disk.tell(
      `The file with ${this.#holds} ${fault}, and every game that could be read was kept.`,
    );
  }

  #write(): void {
    if (this.#locked) return;
    // Ahead of the move that finished it, a game could be finished again after a kill.
    this.disk.writeLast(this.path, () =>
      this.#size > 0 && this.#isAsLeft() ? this.#append() : this.#writeAfresh(),
    );
  }

  #writeAfresh(): void {
    const salvage = this.#unlessLocked(() => this.#salvage());
    if (!salvage) return;
    const text = historyText(salvage.entries);
    salvage.damaged.forEach(copyAside);
    writeWithCopy(this.path, text);
    this.#size = Buffer.byteLength(text);
    this.#unwritten = [];
    this.#hasToldOfDamage = false;
  }

  #append(): void {
    const text = linesOf(this.#unwritten);
    try {
      for (const path of this.#twins) appendFileSync(path, text, { flush: path === this.path });
    } catch (error) {
      // A full disk can leave half a line behind, which would read as damage.
      for (const path of this.#twins.toReversed()) {
        if (soundSize(path) !== this.#size) truncateSync(path, this.#size);
      }
      throw error;
    }
    this.#size += Buffer.byteLength(text);
    this.#unwritten = [];
  }
}

import { appendFileSync, truncateSync } from 'node:fs';
import { displayName } from '../../shared/family/names';
import { Progress } from '../../shared/family/progress';
import type { HistoryEntry } from '../../shared/family/records';
import type { Player } from '../../shared/family/roster';
import type { Disk } from './disk';
import { copyPath, setAside, writeAtomically } from './files';
import { historyText, linesOf, readHistory, soundSize, type HistoryReading } from './history-lines';
import { newerFileNotice, unreadableFileNotice } from './stored-file';

function withoutRepeats(entries: HistoryEntry[]): HistoryEntry[] {
  return [...new Map(entries.map((entry) => [entry.played.id, entry])).values()];
}

/** A player's finished games, a line each. Adding one costs the same however many there are. */
export class History {
  readonly #copy: string;
  /** Bytes in the file and in its copy. Null while they have to be written afresh. */
  #size: number | null;
  #unwritten: HistoryEntry[] = [];
  #damaged: string[] = [];
  #writable = true;
  #progress: Progress | undefined;

  constructor(
    private readonly path: string,
    private readonly player: Player,
    private readonly disk: Disk,
  ) {
    this.#copy = copyPath(path);
    const size = soundSize(path);
    const isSound = size === soundSize(this.#copy);
    this.#size = isSound && size > 0 ? size : null;
    if (!isSound) this.entries();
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
    if (!this.#writable || (this.#size === null && this.#unwritten.length > 0))
      return [...this.#unwritten];
    const holds = `${displayName(this.player)}'s history`;
    try {
      const main = readHistory(this.path);
      const isSound = main.state === 'good' && soundSize(this.path) === this.#size;
      if (isSound) return [...main.entries, ...this.#unwritten];
      const copy = readHistory(this.#copy);
      if (main.state !== 'newer' && copy.state !== 'newer') return this.#mend(main, copy, holds);
      this.disk.tell(newerFileNotice(this.path, holds));
    } catch (error) {
      this.disk.tell(unreadableFileNotice(this.path, holds, error));
    }
    this.#writable = false;
    return [...this.#unwritten];
  }

  #mend(main: HistoryReading, copy: HistoryReading, holds: string): HistoryEntry[] {
    if (main.state === 'missing' && copy.state === 'missing') return [...this.#unwritten];
    const entries = withoutRepeats([...copy.entries, ...main.entries, ...this.#unwritten]);
    this.#damaged = copy.state === 'damaged' ? [this.#copy] : [];
    // A copy that is merely a line behind is what a kill leaves, and needs no notice.
    if (main.state !== 'good' || main.entries.length < copy.entries.length) {
      this.#damaged.push(this.path);
      this.disk.tell(
        `The file with ${holds} was damaged and has been set aside, and every game that could be read was kept.`,
      );
    }
    this.#unwritten = entries;
    this.#size = null;
    this.#write();
    return [...entries];
  }

  #write(): void {
    if (!this.#writable) return;
    this.disk.write(this.path, () => {
      this.#size = this.#size === null ? this.#writeAfresh() : this.#append(this.#size);
      this.#unwritten = [];
    });
  }

  #writeAfresh(): number {
    const text = historyText(this.#unwritten);
    this.#damaged.forEach(setAside);
    this.#damaged = [];
    for (const path of [this.path, this.#copy]) writeAtomically(path, text);
    return Buffer.byteLength(text);
  }

  #append(size: number): number {
    const text = linesOf(this.#unwritten);
    for (const path of [this.path, this.#copy]) {
      // A full disk can leave half of an earlier try behind.
      truncateSync(path, size);
      appendFileSync(path, text, { flush: path === this.path });
    }
    return size + Buffer.byteLength(text);
  }
}

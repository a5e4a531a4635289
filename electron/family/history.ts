import type { Attempt } from '../../shared/base/game';
import type { Message } from '../../shared/base/message';
import { Progress } from '../../shared/family/progress';
import type { HistoryEntry } from '../../shared/family/records';
import { Disk, type Target } from '../storage/disk';
import { FileWithCopy } from '../storage/file-with-copy';
import { HISTORY_FORMAT, entriesWith, isAppendable, linesOf } from './history-format';

/** A player's finished games. Adding one costs the same however many there are. */
export class History {
  readonly #file: FileWithCopy<HistoryEntry[]>;
  /** Every game, once the file has been read. Until then, those added in this run. */
  readonly #known = new Map<string, HistoryEntry>();
  #isRead = false;
  #unwritten: HistoryEntry[] = [];
  #mustRewrite = false;
  #progress: Progress | undefined;

  constructor(
    target: Target,
    private readonly playerId: string,
    disk: Disk,
  ) {
    this.#file = new FileWithCopy(target, HISTORY_FORMAT, disk);
    if (isAppendable(target.path)) this.#file.trust();
    else this.#readAndMend();
    this.#file.guard(() => this.#catchUp());
  }

  get path(): string {
    return this.#file.path;
  }

  get problem(): Message | undefined {
    return this.#file.problem;
  }

  add(entry: HistoryEntry): void {
    // A game can be finished twice if its last move was not saved, and must still count once.
    if (this.#known.has(entry.played.id)) this.#progress = undefined;
    this.#known.set(entry.played.id, entry);
    this.#progress?.add(entry.played);
    this.#unwritten.push(entry);
    this.#write();
  }

  /** Reads the whole history, so it is for recovering after a crash. */
  addIfMissing(entry: HistoryEntry): void {
    if (!this.#isRead) this.#readAndMend();
    if (!this.#known.has(entry.played.id)) this.add(entry);
  }

  entries(): HistoryEntry[] {
    if (!this.#isRead) this.#readAndMend();
    return [...this.#known.values()];
  }

  progress(): Progress {
    return (this.#progress ??= this.#progressIn(this.entries()));
  }

  /** The first go at a puzzle. From sound files it parses only the lines that have its code. */
  firstTry(code: string): Attempt | null {
    const isSound = !this.#isRead && this.#file.isAsLeft && this.#unwritten.length === 0;
    const entries = isSound ? entriesWith(this.path, code) : undefined;
    return (entries ? this.#progressIn(entries) : this.progress()).firstTry(code);
  }

  #progressIn(entries: HistoryEntry[]): Progress {
    const progress = new Progress(this.playerId);
    for (const { played } of entries) progress.add(played);
    return progress;
  }

  #read(): void {
    const { value, condition } = this.#file.recover();
    const known = [...this.#known.values()];
    const isFileFuller = !this.#isRead || value.length >= known.length;
    this.#known.clear();
    for (const entry of isFileFuller ? [...value, ...known] : [...known, ...value]) {
      this.#known.set(entry.played.id, entry);
    }
    this.#isRead = true;
    this.#progress = undefined;
    this.#mustRewrite ||= condition !== 'sound';
  }

  #readAndMend(): void {
    this.#read();
    if (this.#mustRewrite) this.#write();
  }

  #write(): void {
    this.#file.change(() => this.#catchUp());
  }

  /** Adds the new lines to sound files, and writes any others afresh. */
  #catchUp(): void {
    const canAppend = this.#file.isAsLeft && !this.#mustRewrite && isAppendable(this.path);
    if (canAppend) this.#file.append(linesOf(this.#unwritten));
    else {
      if (!this.#isRead || !this.#file.isAsLeft) this.#read();
      this.#mustRewrite = true;
      this.#file.write([...this.#known.values()]);
    }
    [this.#unwritten, this.#mustRewrite] = [[], false];
  }
}

import { sep } from 'node:path';
import { firstFew, message, type Message, type Showable } from '../../shared/base/message';
import { causeOf, isHeld } from './causes';

const RETRY_MS = 3000;
/** A file that another program holds is usually free again soon, so the player is not told at once. */
const HELD_RETRY_MS = 250;
const HELD_GRACE_MS = 5000;
const DRAFT_MS = 1000;

export interface DiskListener {
  /** Something the player should hear once, such as that a damaged file was set aside. */
  onNotice(notice: Message): void;
  /** What is not being saved and why, or null once everything is again. */
  onTrouble(trouble: Message | null): void;
}

/** A file as Disk knows it. */
export interface Target {
  path: string;
  /** What a player is told that it is called. */
  label: Showable;
}

interface Write extends Target {
  action(): void;
  error?: unknown;
  failingSince?: number;
}

function isInGrace({ error, failingSince = 0 }: Write): boolean {
  return isHeld(error) && Date.now() - failingSince < HELD_GRACE_MS;
}

/** Runs every write to the data folder. One that fails waits its turn, and holds up no other. */
export class Disk {
  readonly #waiting = new Map<string, Write>();
  /** Files with changes that will never be written in this run. */
  readonly #dropped = new Map<string, Showable>();
  readonly #checks = new Map<string, () => void>();
  readonly #drafts = new Map<string, () => void>();

  #draftTimer: NodeJS.Timeout | undefined;
  #soon: NodeJS.Timeout | undefined;
  #isStopped = false;
  #isInTrouble = false;

  constructor(private readonly listener: DiskListener) {
    setInterval(() => this.flush(), RETRY_MS).unref();
  }

  tell(notice: Message): void {
    this.listener.onNotice(notice);
  }

  /** A later write to the same file replaces one that is still waiting. */
  write({ path, label }: Target, action: () => void): void {
    this.#drafts.delete(path);
    if (this.#isStopped) return this.drop({ path, label });
    const write = { ...this.#waiting.get(path), path, label, action };
    this.#waiting.set(path, write);
    this.#attempt(write);
    this.#report();
  }

  /** Puts off a save for a moment, so that a burst of typing costs one write. Any other write to the file takes its place. */
  writeSoon(path: string, save: () => void): void {
    this.#drafts.set(path, save);
    this.#draftTimer ??= setTimeout(() => this.writeDrafts(), DRAFT_MS).unref();
  }

  writeDrafts(): void {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = undefined;
    const saves = [...this.#drafts.values()];
    this.#drafts.clear();
    for (const save of saves) save();
  }

  /** Notes a change that cannot be written, so that Exit can warn of it. */
  drop({ path, label }: Target): void {
    this.#dropped.set(path, label);
  }

  /** Runs a check with every flush. A later one with the same key replaces it. */
  keepChecking(key: string, check: () => void): void {
    this.#checks.set(key, check);
  }

  /** Stops checking and writing whatever lies in this folder. */
  forget(folder: string): void {
    for (const byPath of [this.#waiting, this.#dropped, this.#checks, this.#drafts]) {
      for (const path of byPath.keys()) if (path.startsWith(folder + sep)) byPath.delete(path);
    }
    this.#report();
  }

  isWaiting(path: string): boolean {
    return this.#waiting.has(path);
  }

  /** Why the first of the waiting writes failed, if any are waiting. */
  get failure(): Message | undefined {
    const [first] = this.#waiting.values();
    return first && causeOf(first.error);
  }

  get unsaved(): Showable[] {
    return [...[...this.#waiting.values()].map(({ label }) => label), ...this.#dropped.values()];
  }

  /** Writes nothing more in this run, because what is in memory no longer matches the files. */
  stop(trouble: Message): void {
    this.#isStopped = true;
    this.listener.onTrouble(trouble);
  }

  /** Writes the drafts, tries the waiting writes again, oldest first, and then runs the checks. */
  flush(): void {
    this.writeDrafts();
    if (this.#isStopped) return;
    for (const write of [...this.#waiting.values()]) this.#attempt(write);
    for (const check of [...this.#checks.values()]) check();
    this.#report();
  }

  #attempt(write: Write): void {
    try {
      write.action();
      this.#waiting.delete(write.path);
    } catch (error) {
      write.error = error;
      write.failingSince ??= Date.now();
      if (isInGrace(write)) this.#retrySoon();
    }
  }

  #retrySoon(): void {
    clearTimeout(this.#soon);
    this.#soon = setTimeout(() => this.flush(), HELD_RETRY_MS).unref();
  }

  #report(): void {
    const failing = [...this.#waiting.values()].filter((write) => !isInGrace(write));
    const cause = failing[0] && causeOf(failing[0].error);
    if (this.#isStopped || (!cause && !this.#isInTrouble)) return;
    this.#isInTrouble = cause !== undefined;
    const labels = failing.map(({ label }) => label);
    const [files, count] = [firstFew(labels), labels.length];
    this.listener.onTrouble(cause ? message('file.trouble', { files, count, cause }) : null);
  }
}

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as v from 'valibot';
import { causeOf } from './causes';
import type { Disk } from './disk';
import { copyPath, readIfPresent, setAside } from './files';
import { readVersioned, writeJson, writeVersioned, type Reading, type Writer } from './versioned';

export interface FileFormat<T> {
  /** What the file holds, in a player's words: "the Top Ten". */
  holds: string;
  schema: v.GenericSchema<unknown, T>;
  empty(): T;
}

/** The two reasons to leave a file as it is, as words that can follow its name. */
export const NEWER = 'is from a newer Guesswork';
export const unreadable = (error: unknown): string => `could not be read (${causeOf(error)})`;

export function lockedNotice(path: string, holds: string, reason: string): string {
  return `${basename(path)} ${reason}, so it is left as it is and changes to ${holds} will not be saved.`;
}

/** A versioned JSON file with a last good copy beside it. It is read once and then kept in memory. */
export class StoredFile<T extends object> {
  #value: T;
  #locked: string | undefined;
  #damaged: string[] = [];

  constructor(
    readonly path: string,
    private readonly format: FileFormat<T>,
    private readonly disk: Disk,
    private readonly writer: Writer = writeJson,
  ) {
    this.#value = format.empty();
    try {
      this.#load();
    } catch (error) {
      // It may be whole and merely out of reach, so it must not be written over.
      this.#lock(unreadable(error));
    }
  }

  get value(): T {
    return this.#value;
  }

  /** Why the file is left as it is, if it is from a newer version or could not be read. */
  get problem(): string | undefined {
    return this.#locked && `the file with ${this.format.holds} ${this.#locked}`;
  }

  /** `order` matters only while writes are waiting: see Disk. */
  save(value: T, order: 'write' | 'writeLast' = 'write'): void {
    this.#value = value;
    if (this.#locked) return;
    this.disk[order](this.path, () => {
      this.#damaged.forEach(setAside);
      this.#damaged = [];
      writeVersioned(this.path, value, this.writer);
    });
  }

  #lock(reason: string): void {
    this.#locked = reason;
    this.disk.tell(lockedNotice(this.path, this.format.holds, reason));
  }

  #read(path: string): Reading<T> {
    const text = readIfPresent(path);
    return text === undefined ? { state: 'missing' } : readVersioned(text, this.format.schema);
  }

  #load(): void {
    const main = this.#read(this.path);
    if (main.state === 'good') this.#value = main.value;
    const copy = this.#read(copyPath(this.path));
    if (main.state === 'newer' || copy.state === 'newer') return this.#lock(NEWER);
    this.#damaged = copy.state === 'damaged' ? [copyPath(this.path)] : [];
    if (main.state === 'good' || (main.state === 'missing' && copy.state === 'missing')) {
      // A kill can leave the copy behind, and a file that seldom changes would stay unprotected.
      if (!isDeepStrictEqual(main, copy)) this.save(this.#value);
      return;
    }
    this.#damaged.push(this.path);
    const fault = main.state === 'missing' ? 'was missing' : 'was damaged and has been set aside';
    const remedy =
      copy.state === 'good'
        ? `the last good copy of ${this.format.holds} has taken over`
        : `${this.format.holds} had to start afresh`;
    this.disk.tell(`${basename(this.path)} ${fault}, so ${remedy}.`);
    this.save(copy.state === 'good' ? copy.value : this.#value);
  }
}

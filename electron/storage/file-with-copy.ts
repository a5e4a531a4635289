import { appendFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  firstFew,
  message,
  sentences,
  type Message,
  type Showable,
} from '../../shared/base/message';
import { causeOf } from './causes';
import { Disk, type Target } from './disk';
import { copyPath, readIfPresent, setAside, stampOf, writeAtomically } from './files';
import type { Format } from './formats';
import type { Reading } from './versions';

export interface Recovery<T> {
  value: T;
  /** `behind` is a sound file with a copy that differs, which a kill can leave. */
  condition: 'sound' | 'behind' | 'harmed';
}

function isWhole<T>(reading: Reading<T>): boolean {
  return reading.state === 'read' && reading.damaged.length === 0;
}

function isDamaged<T>(reading: Reading<T>): boolean {
  return reading.state !== 'missing' && !isWhole(reading);
}

function valueIn<T>(reading: Reading<T>): T | undefined {
  return reading.state === 'read' ? reading.value : undefined;
}

function damageNotice<T>(file: Showable, main: Reading<T>, copy: Reading<T>): Message {
  if (main.state === 'read') {
    const parts = firstFew(main.damaged);
    return message(isWhole(copy) ? 'file.partsFromCopy' : 'file.partsLost', { file, parts });
  }
  const isMissing = main.state === 'missing';
  if (copy.state !== 'read')
    return message(isMissing ? 'file.missingAfresh' : 'file.damagedAfresh', { file });
  return sentences(
    message(isMissing ? 'file.missingCopy' : 'file.damagedCopy', { file }),
    isWhole(copy) ? undefined : message('file.copyLacks', { parts: firstFew(copy.damaged) }),
  );
}

/** A file and its last good copy. All recovery from damage, for every kind of file, is here. */
export class FileWithCopy<T> implements Target {
  readonly path: string;
  readonly label: Showable;
  readonly #copyPath: string;
  #stamps: string[] | undefined;
  #problem: Message | undefined;
  #toSetAside: string[] = [];
  #hasBeenRead = false;

  constructor(
    { path, label }: Target,
    private readonly format: Format<T>,
    private readonly disk: Disk,
  ) {
    [this.path, this.label, this.#copyPath] = [path, label, copyPath(path)];
  }

  /** Why it must be left as it is, if it is from a newer version or could not be read. */
  get problem(): Message | undefined {
    return this.#problem;
  }

  /** False once something else has changed or deleted either file. */
  get isAsLeft(): boolean {
    return isDeepStrictEqual(this.#stamps, this.#stampsNow());
  }

  /** Takes the files as they are now to be sound, without reading them. */
  trust(): void {
    this.#stamps = this.#stampsNow();
  }

  /** Calls `mend`, within `change`, whenever Disk finds that something else has been at the files. */
  guard(mend: () => void): void {
    this.disk.keepChecking(this.path, () => {
      if (!this.#problem && !this.isAsLeft && !this.disk.isWaiting(this.path)) this.change(mend);
    });
  }

  /**
   * Reads both files, tells the player of any harm, and gives the best that they hold. After the
   * first time it is only for within `change`, since it then throws if it cannot read.
   */
  recover(): Recovery<T> {
    const { format, label: file } = this;
    const wasMeddledWith = this.#stamps !== undefined && !this.isAsLeft;
    const wasThere = Boolean(this.#stamps?.[0]);
    const [main, copy] = this.#readBoth();
    this.#hasBeenRead = true;
    this.trust();
    const value = valueIn(main) ?? valueIn(copy) ?? format.empty();
    if (main.state === 'newer' || copy.state === 'newer') {
      this.#lock(message('file.newer', { file }));
    }
    const isNew = main.state === 'missing' && copy.state === 'missing' && !wasThere;
    if (this.#problem || isNew) return { value, condition: 'sound' };

    this.#toSetAside = [this.path, this.#copyPath].filter((_, at) => isDamaged(at ? copy : main));
    if (isWhole(main)) {
      const isSame = main === copy || isDeepStrictEqual(main, copy);
      return { value, condition: isSame ? 'sound' : isWhole(copy) ? 'behind' : 'harmed' };
    }
    this.disk.tell(
      wasMeddledWith ? message('file.rewritten', { file }) : damageNotice(file, main, copy),
    );
    return { value, condition: 'harmed' };
  }

  /** Runs a change to the files now, or as soon as the disk allows. */
  change(action: () => void): void {
    if (this.#problem) return this.disk.drop(this);
    this.disk.write(this, action);
  }

  /** Only within `change`. */
  write(value: T): void {
    if (this.#problem) return this.disk.drop(this);
    this.#thenTrust(() => {
      this.#toSetAside.forEach(setAside);
      this.#toSetAside = [];
      const content = this.format.encode(value);
      if (content === null) {
        for (const path of [this.#copyPath, this.path]) rmSync(path, { force: true });
        return;
      }
      if (this.format.owner) this.format.owner.write(this.path, value);
      else writeAtomically(this.path, content);
      writeAtomically(this.#copyPath, content, { fsync: false });
    });
  }

  /** Only within `change`, and to files that are as they were left. */
  append(text: string): void {
    const { size } = statSync(this.path);
    this.#thenTrust(() => {
      try {
        appendFileSync(this.path, text, { flush: true });
        appendFileSync(this.#copyPath, text);
      } catch (error) {
        // A full disk can leave half a line behind, which would read as damage.
        for (const path of [this.#copyPath, this.path]) truncateSync(path, size);
        throw error;
      }
    });
  }

  /** What a failed write leaves is Guesswork's own doing too. */
  #thenTrust(action: () => void): void {
    try {
      action();
    } finally {
      this.trust();
    }
  }

  #stampsNow(): string[] {
    return [this.path, this.#copyPath].map(stampOf);
  }

  #lock(problem: Message): void {
    if (this.#problem) return;
    this.#problem = problem;
    this.disk.tell(sentences(problem, message('file.leftAlone')));
  }

  /** It may be whole and merely out of reach, so a file that cannot be read is never written. */
  #unlessUnreadable<R>(read: () => R): R | undefined {
    try {
      return read();
    } catch (error) {
      if (this.#hasBeenRead) throw error;
      this.#lock(message('file.unreadable', { file: this.label, cause: causeOf(error) }));
      return undefined;
    }
  }

  #readBoth(): [main: Reading<T>, copy: Reading<T>] {
    const { format, path } = this;
    const missing = { state: 'missing' } as const;
    const [bytes, copyBytes] = [path, this.#copyPath].map((one) =>
      this.#unlessUnreadable(() => readIfPresent(one)),
    );
    const copy = copyBytes ? format.decode(copyBytes, format.empty()) : missing;
    if (!bytes) return [missing, copy];
    const { owner } = format;
    const spare = valueIn(copy) ?? format.empty();
    if (owner) return [this.#unlessUnreadable(() => owner.read(path, spare)) ?? missing, copy];
    return [copyBytes?.equals(bytes) ? copy : format.decode(bytes, spare), copy];
  }
}

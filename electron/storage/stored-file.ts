import type { Message } from '../../shared/base/message';
import { Disk, type Target } from './disk';
import { FileWithCopy } from './file-with-copy';
import type { Format } from './formats';

/** A file that is read once and then kept in memory, from where it is rewritten if it is lost. */
export class StoredFile<T> {
  readonly #file: FileWithCopy<T>;
  #value: T;

  constructor(
    target: Target,
    format: Format<T>,
    private readonly disk: Disk,
  ) {
    this.#file = new FileWithCopy(target, format, disk);
    const { value, condition } = this.#file.recover();
    this.#value = value;
    if (condition !== 'sound') this.save(value);
    this.#file.guard(() => {
      if (this.#file.recover().condition === 'harmed') this.#file.write(this.#value);
    });
  }

  get value(): T {
    return this.#value;
  }

  get path(): string {
    return this.#file.path;
  }

  get problem(): Message | undefined {
    return this.#file.problem;
  }

  /** For what is being typed: it is written in a moment, or with the next `save`. */
  saveDraft(value: T): void {
    this.#value = value;
    this.disk.writeSoon(this.path, () => this.save(this.#value));
  }

  save(value: T): void {
    this.#value = value;
    this.#file.change(() => {
      if (!this.#file.isAsLeft) this.#file.recover();
      this.#file.write(value);
    });
  }
}

import * as v from 'valibot';
import type { Message } from '../../shared/base/message';
import { TimeSchema } from '../../shared/base/schemas';
import { FinishedSchema, type Finished } from '../../shared/family/records';
import type { Disk } from '../storage/disk';
import type { StoredFile } from '../storage/stored-file';

/**
 * Finished games not yet known to be in the history or the Top Ten. They are written together
 * with the move that finished them, so a kill at any moment neither loses nor repeats one.
 */
export const OutboxSchema = v.array(v.object({ at: TimeSchema, finished: FinishedSchema }));

export type Posted = v.InferOutput<typeof OutboxSchema>[number];

/** A file that a finished game belongs in. */
export interface Addressee {
  file: { path: string; problem: Message | undefined };
  deliver(how: 'add' | 'addIfMissing'): void;
}

/** Saves moves to a file, and sees that whatever they finish gets where it belongs. */
export class Outbox<T extends { outbox: Posted[] }> {
  constructor(
    readonly file: StoredFile<T>,
    private readonly disk: Disk,
    private readonly addresseesOf: (posted: Posted) => Addressee[],
  ) {}

  /** Delivers whatever a kill left behind. */
  resume(): void {
    this.#deliver(this.file.value.outbox, 'addIfMissing');
    this.disk.keepChecking(`${this.file.path} outbox`, () => this.#empty());
  }

  save(changes: Partial<T>, finished: Finished[], now: Date): void {
    const { value } = this.file;
    const posted = finished.map((game) => ({ at: now.toISOString(), finished: game }));
    this.file.save({ ...value, ...changes, outbox: [...value.outbox, ...posted] });
    this.#deliver(posted, 'add');
  }

  #deliver(posted: Posted[], how: 'add' | 'addIfMissing'): void {
    for (const game of posted)
      for (const addressee of this.addresseesOf(game)) addressee.deliver(how);
    this.#empty();
  }

  /** A game stays until every file that it belongs in has been written. */
  #empty(): void {
    const isHeldUp = (game: Posted): boolean =>
      this.addresseesOf(game).some(({ file }) => file.problem || this.disk.isWaiting(file.path));
    const outbox = this.file.value.outbox.filter(isHeldUp);
    if (outbox.length < this.file.value.outbox.length)
      this.file.save({ ...this.file.value, outbox });
  }
}

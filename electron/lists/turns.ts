import { refuse, type Result } from '../../shared/base/result';
import { isBuiltIn } from '../../shared/words/built-in';
import type { ListStore } from './list-store';
import type { Contents } from './packed-list';

/** The only way to the store. Calls take turns, so that none sees another half done. */
export class Turns {
  /** Goes up with each change, so that whoever holds a list knows to read it again. */
  changes = 0;
  #store: ListStore | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly openStore: () => ListStore) {}

  read<T>(action: (store: ListStore) => Promise<T>): Promise<T> {
    const store = (this.#store ??= this.openStore());
    const turn = this.#last.then(() => action(store));
    this.#last = turn.catch(() => undefined);
    return turn;
  }

  change<T>(action: (store: ListStore) => Promise<T>): Promise<T> {
    return this.read((store) => {
      this.changes += 1;
      return action(store);
    });
  }

  /** Refused for a list that is built in, gone or unreadable. */
  changeOwn<T>(
    id: string,
    action: (store: ListStore, contents: Contents) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    return this.change(async (store) => {
      const known = isBuiltIn(id) ? refuse('lists.fixed') : await store.contents(id);
      return known.ok ? action(store, known.value) : known;
    });
  }
}

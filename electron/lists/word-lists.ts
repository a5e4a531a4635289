import type { Worker } from 'node:worker_threads';
import type { Random } from '../../shared/random';
import { accept, refuse, type Result } from '../../shared/result';
import { BUILT_IN_LIST_IDS, isBuiltIn } from '../../shared/words/list-names';
import type {
  ListSummary,
  Preview,
  ReadOptions,
  WordChoice,
  WordOrder,
} from '../../shared/words/types';
import { jobRunner, type OnProgress } from '../workers/run-job';
import { drawFrom, openList, type Draw, type OpenList } from './draw';
import { writeExport } from './export-file';
import { Importer, NOTHING_OPEN, type Import, type Source } from './importer';
import type { ListJobs, RunListJob } from './jobs';
import { ListStore, NO_SUCH_LIST, type ListSurroundings } from './list-store';
import { checkName, nameFromFile } from './names';
import { alphabetFor, countChosen } from './packed-list';
import { takeSnapshot, type ListsSnapshot } from './snapshot';
import { cannotOpen } from './source-file';

export interface WordListsOptions extends ListSurroundings {
  /** Starts worker.ts. */
  startWorker: () => Worker;
}

const BUILT_IN_IS_FIXED = refuse('lists.fixed');

/** The built-in word lists and a family's own. */
export class WordLists {
  readonly #runJob: RunListJob;
  readonly #importer: Importer;
  #store: ListStore | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #inPlay: OpenList | undefined;

  constructor(private readonly options: WordListsOptions) {
    this.#runJob = jobRunner<ListJobs>(options.startWorker);
    this.#importer = new Importer(this.#runJob);
  }

  /** A list that cannot be read is left out. Drawing from it gives the reason. */
  summaries(): Promise<ListSummary[]> {
    return this.#inTurn(async (store) => {
      const own = (await store.ownLists()).map(({ id }) => id);
      own.sort((a, b) => store.nameOf(a).localeCompare(store.nameOf(b), 'en', { numeric: true }));
      const ids = [...BUILT_IN_LIST_IDS, ...own];
      const summaries = await Promise.all(ids.map((id) => store.summary(id)));
      return summaries.flatMap((summary) => (summary.ok ? summary.value : []));
    });
  }

  summary(id: string): Promise<Result<ListSummary>> {
    return this.#inTurn((store) => store.summary(id));
  }

  /** `avoid` is the word just played, which a new order will not open with. */
  draw(
    choice: WordChoice,
    order: WordOrder | undefined,
    random: Random,
    avoid?: string,
  ): Promise<Result<Draw>> {
    return this.#inTurn(async (store) => {
      if (this.#inPlay?.id !== choice.listId) {
        const list = await openList(store, choice.listId);
        if (!list.ok) return list;
        this.#inPlay = list.value;
      }
      return drawFrom(this.#inPlay, choice, order, random, avoid);
    });
  }

  async count(choice: WordChoice): Promise<Result<number>> {
    const contents = await this.#inTurn((store) => store.contents(choice.listId));
    return contents.ok ? accept(countChosen(contents.value, choice)) : contents;
  }

  async open(source: Source, onProgress?: OnProgress): Promise<Result<Preview>> {
    return this.#preview(await this.#importer.open(source, onProgress));
  }

  async reread(options: ReadOptions, onProgress?: OnProgress): Promise<Result<Preview>> {
    return this.#preview(await this.#importer.reread(options, onProgress));
  }

  async cancel(): Promise<void> {
    this.#importer.cancel();
  }

  async keep(typedName?: string): Promise<Result<ListSummary>> {
    const { pending } = this.#importer;
    if (!pending) return NOTHING_OPEN;
    const { packed, fileName } = pending;
    if (!packed.ok) return cannotOpen(fileName, packed.problem);
    const name = checkName(typedName ?? nameFromFile(fileName, this.options.t));
    if (!name.ok) return name;
    return this.#change(async (store) => {
      const twins = await store.importsOf(fileName, packed.value);
      const twin = twins.find((id) =>
        [nameFromFile(fileName, this.options.t), store.nameOf(id)].includes(name.value),
      );
      const id = twin ?? (await store.put(null, name.value, packed.value, fileName));
      this.#importer.forget(pending);
      return store.summary(id);
    });
  }

  textOf(id: string): Promise<Result<string>> {
    return this.#inTurn((store) => store.text(id));
  }

  async save(id: string, typedName: string, text: string): Promise<Result<ListSummary>> {
    const name = checkName(typedName);
    if (!name.ok) return name;
    const packed = await this.#runJob('fromText', text);
    if (!packed.ok) return refuse('lists.notSaved', { name: name.value, cause: packed.problem });
    return this.#changeOwn(id, async (store) =>
      store.summary(await store.put(id, name.value, packed.value)),
    );
  }

  async rename(id: string, typedName: string): Promise<Result<ListSummary>> {
    const name = checkName(typedName);
    if (!name.ok) return name;
    return this.#changeOwn(id, async (store) => {
      await store.rename(id, name.value);
      return store.summary(id);
    });
  }

  copy(id: string): Promise<Result<ListSummary>> {
    return this.#change(async (store) => {
      const packed = await store.packed(id);
      if (!packed.ok) return packed;
      const copy = await store.put(null, store.nameOf(id), packed.value);
      if (store.index.separateAccents.includes(id)) store.mark(copy, 'separateAccents', true);
      return store.summary(copy);
    });
  }

  /** Can be undone with `restore` until the app closes. */
  remove(id: string): Promise<Result<void>> {
    return this.#changeOwn(id, async (store) => accept(store.mark(id, 'removed', true)));
  }

  restore(id: string): Promise<Result<ListSummary>> {
    return this.#change(async (store) => {
      if (!(await store.has(id))) return NO_SUCH_LIST;
      store.mark(id, 'removed', false);
      // Another list may have taken its name meanwhile.
      await store.rename(id, store.nameOf(id));
      return store.summary(id);
    });
  }

  setSeparateAccents(id: string, on: boolean): Promise<Result<ListSummary>> {
    return this.#change(async (store) => {
      const contents = await store.contents(id);
      if (!contents.ok) return contents;
      const alphabet = alphabetFor(contents.value, on);
      if (!alphabet.ok)
        return refuse('lists.tooManyAccents', { name: store.nameOf(id), cause: alphabet.problem });
      store.mark(id, 'separateAccents', on);
      return store.summary(id);
    });
  }

  async exportTo(id: string, path: string): Promise<Result<void>> {
    const text = await this.textOf(id);
    return text.ok ? writeExport(path, text.value, this.options.builtInFolder) : text;
  }

  snapshot(): Promise<Result<ListsSnapshot>> {
    return this.#inTurn(takeSnapshot);
  }

  async #preview(opened: Result<Import>): Promise<Result<Preview>> {
    if (!opened.ok) return opened;
    const { fileName, preview, packed } = opened.value;
    return this.#inTurn(async (store) => {
      const [twin] = packed.ok ? await store.importsOf(fileName, packed.value) : [];
      return accept({
        ...preview,
        name: nameFromFile(fileName, this.options.t),
        alreadyKept: twin !== undefined,
      });
    });
  }

  /** Calls take turns, so that none sees another half done. */
  #inTurn<T>(action: (store: ListStore) => Promise<T>): Promise<T> {
    const store = (this.#store ??= new ListStore(this.options, this.#runJob));
    const turn = this.#lastTurn.then(() => action(store));
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  #change<T>(action: (store: ListStore) => Promise<T>): Promise<T> {
    return this.#inTurn((store) => {
      this.#inPlay = undefined;
      return action(store);
    });
  }

  #changeOwn<T>(id: string, action: (store: ListStore) => Promise<Result<T>>): Promise<Result<T>> {
    return this.#change(async (store) => {
      const known = isBuiltIn(id) ? BUILT_IN_IS_FIXED : await store.contents(id);
      return known.ok ? action(store) : known;
    });
  }
}

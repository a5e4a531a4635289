import type { Worker } from 'node:worker_threads';
import type { Random } from '../../shared/random';
import { accept, refuse, type Result } from '../../shared/result';
import type {
  ListSummary,
  Preview,
  ReadOptions,
  WordChoice,
  WordOrder,
} from '../../shared/words/types';
import type { Disk } from '../storage/disk';
import { BUILT_IN_LISTS, isBuiltIn } from './built-in';
import { drawFrom, openList, type Draw, type OpenList } from './draw';
import { writeExport } from './export-file';
import { Importer, NOTHING_OPEN, type Import, type Source } from './importer';
import { checkName, nameFromFile } from './names';
import { alphabetFor, countChosen } from './packed-list';
import type { OnProgress } from './read-bytes';
import { jobRunner, type RunJob } from './run-job';
import { NO_SUCH_LIST, Shelf, type Folders } from './shelf';
import { takeSnapshot, type ListsSnapshot } from './snapshot';
import { cannotOpen } from './source-file';

export interface LibraryOptions extends Folders {
  disk: Disk;
  /** Starts worker.ts. */
  startWorker: () => Worker;
}

const BUILT_IN_IS_FIXED = 'A built-in list cannot be changed. Make a copy and change that.';

/** The built-in word lists and a family's own. */
export class Library {
  readonly #runJob: RunJob;
  readonly #importer: Importer;
  #shelf: Shelf | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #inPlay: OpenList | undefined;

  constructor(private readonly options: LibraryOptions) {
    this.#runJob = jobRunner(options.startWorker);
    this.#importer = new Importer(this.#runJob);
  }

  /** A list that cannot be read is left out. Drawing from it gives the reason. */
  summaries(): Promise<ListSummary[]> {
    return this.#inTurn(async (shelf) => {
      const own = (await shelf.ownLists()).map(({ id }) => id);
      own.sort((a, b) => shelf.nameOf(a).localeCompare(shelf.nameOf(b), 'en', { numeric: true }));
      const ids = [...BUILT_IN_LISTS.map(({ id }) => id), ...own];
      const summaries = await Promise.all(ids.map((id) => shelf.summary(id)));
      return summaries.flatMap((summary) => (summary.ok ? summary.value : []));
    });
  }

  summary(id: string): Promise<Result<ListSummary>> {
    return this.#inTurn((shelf) => shelf.summary(id));
  }

  /** `avoid` is the word just played, which a new order will not open with. */
  draw(
    choice: WordChoice,
    order: WordOrder | undefined,
    random: Random,
    avoid?: string,
  ): Promise<Result<Draw>> {
    return this.#inTurn(async (shelf) => {
      if (this.#inPlay?.id !== choice.listId) {
        const list = await openList(shelf, choice.listId);
        if (!list.ok) return list;
        this.#inPlay = list.value;
      }
      return drawFrom(this.#inPlay, choice, order, random, avoid);
    });
  }

  async count(choice: WordChoice): Promise<Result<number>> {
    const contents = await this.#inTurn((shelf) => shelf.contents(choice.listId));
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
    if (!pending) return refuse(NOTHING_OPEN);
    const { packed, fileName } = pending;
    if (!packed.ok) return cannotOpen(fileName, packed.problem);
    const name = checkName(typedName ?? nameFromFile(fileName));
    if (!name.ok) return name;
    return this.#change(async (shelf) => {
      const twins = await shelf.importsOf(fileName, packed.value);
      const twin = twins.find((id) =>
        [nameFromFile(fileName), shelf.nameOf(id)].includes(name.value),
      );
      const id = twin ?? (await shelf.put(null, name.value, packed.value, fileName));
      this.#importer.forget(pending);
      return shelf.summary(id);
    });
  }

  async textOf(id: string): Promise<Result<string>> {
    const packed = await this.#inTurn((shelf) => shelf.packed(id));
    return packed.ok ? this.#runJob('toText', packed.value) : packed;
  }

  async save(id: string, typedName: string, text: string): Promise<Result<ListSummary>> {
    const name = checkName(typedName);
    if (!name.ok) return name;
    const packed = await this.#runJob('fromText', text);
    if (!packed.ok) return refuse(`“${name.value}” was not saved. ${packed.problem}`);
    return this.#changeOwn(id, async (shelf) =>
      shelf.summary(await shelf.put(id, name.value, packed.value)),
    );
  }

  async rename(id: string, typedName: string): Promise<Result<ListSummary>> {
    const name = checkName(typedName);
    if (!name.ok) return name;
    return this.#changeOwn(id, async (shelf) => {
      await shelf.rename(id, name.value);
      return shelf.summary(id);
    });
  }

  copy(id: string): Promise<Result<ListSummary>> {
    return this.#change(async (shelf) => {
      const packed = await shelf.packed(id);
      if (!packed.ok) return packed;
      const copy = await shelf.put(null, shelf.nameOf(id), packed.value);
      if (shelf.index.separateAccents.includes(id)) shelf.mark(copy, 'separateAccents', true);
      return shelf.summary(copy);
    });
  }

  /** Can be undone with `restore` until the app closes. */
  remove(id: string): Promise<Result<void>> {
    return this.#changeOwn(id, async (shelf) => accept(shelf.mark(id, 'removed', true)));
  }

  restore(id: string): Promise<Result<ListSummary>> {
    return this.#change(async (shelf) => {
      if (!(await shelf.has(id))) return refuse(NO_SUCH_LIST);
      shelf.mark(id, 'removed', false);
      // Another list may have taken its name meanwhile.
      await shelf.rename(id, shelf.nameOf(id));
      return shelf.summary(id);
    });
  }

  setSeparateAccents(id: string, on: boolean): Promise<Result<ListSummary>> {
    return this.#change(async (shelf) => {
      const contents = await shelf.contents(id);
      if (!contents.ok) return contents;
      const alphabet = alphabetFor(contents.value, on);
      if (!alphabet.ok)
        return refuse(`“${shelf.nameOf(id)}” has too many accents. ${alphabet.problem}`);
      shelf.mark(id, 'separateAccents', on);
      return shelf.summary(id);
    });
  }

  async exportTo(id: string, path: string): Promise<Result<void>> {
    const text = await this.textOf(id);
    return text.ok ? writeExport(path, text.value, this.options.builtInFolder) : text;
  }

  snapshot(): Promise<Result<ListsSnapshot>> {
    return this.#inTurn((shelf) => takeSnapshot(shelf, this.#runJob));
  }

  async #preview(opened: Result<Import>): Promise<Result<Preview>> {
    if (!opened.ok) return opened;
    const { fileName, preview, packed } = opened.value;
    return this.#inTurn(async (shelf) => {
      const [twin] = packed.ok ? await shelf.importsOf(fileName, packed.value) : [];
      return accept({ ...preview, name: nameFromFile(fileName), alreadyKept: twin !== undefined });
    });
  }

  /** Calls take turns, so that none sees another half done. */
  #inTurn<T>(action: (shelf: Shelf) => Promise<T>): Promise<T> {
    const shelf = (this.#shelf ??= new Shelf(this.options, this.options.disk, this.#runJob));
    const turn = this.#lastTurn.then(() => action(shelf));
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  #change<T>(action: (shelf: Shelf) => Promise<T>): Promise<T> {
    return this.#inTurn((shelf) => {
      this.#inPlay = undefined;
      return action(shelf);
    });
  }

  #changeOwn<T>(id: string, action: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> {
    return this.#change(async (shelf) => {
      const known = isBuiltIn(id) ? refuse(BUILT_IN_IS_FIXED) : await shelf.contents(id);
      return known.ok ? action(shelf) : known;
    });
  }
}

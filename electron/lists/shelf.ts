import { randomUUID } from 'node:crypto';
import { accept, refuse, type Result } from '../../shared/result';
import type { ListSummary } from '../../shared/words/types';
import type { Disk } from '../storage/disk';
import { StoredFile } from '../storage/stored-file';
import { BUILT_IN_LISTS, isBuiltIn, readBuiltIn } from './built-in';
import { checksumOf, listsFolder, type Header } from './list-file';
import { INDEX_FORMAT, indexPath, type ListIndex } from './list-index';
import { ListStore } from './list-store';
import { freeName } from './names';
import { alphabetFor, contentsOf, measure, type Contents } from './packed-list';
import type { RunJob } from './run-job';

export interface Folders {
  builtInFolder: string;
  dataFolder: string;
}

export interface OwnList {
  id: string;
  header: Header;
  contents: Contents;
}

export const NO_SUCH_LIST = 'That word list is no longer in the library. Choose another.';

/** Which lists there are, what they are called, and where their words are. One call at a time. */
export class Shelf {
  readonly #store: ListStore;
  readonly #index: StoredFile<ListIndex>;
  readonly #builtIn = new Map<string, Uint8Array>();
  #own: Map<string, OwnList> | undefined;
  /** Why some own lists are not on the shelf, although their files are there. */
  readonly #problems = new Map<string, string>();

  constructor(
    private readonly folders: Folders,
    private readonly disk: Disk,
    private readonly runJob: RunJob,
  ) {
    const folder = listsFolder(folders.dataFolder);
    this.#store = new ListStore(folder, disk);
    this.#index = new StoredFile(indexPath(folder), INDEX_FORMAT, disk);
  }

  get index(): ListIndex {
    return this.#index.value;
  }

  /** Why a backup would miss something. */
  get problem(): string | undefined {
    const { problem } = this.#index;
    return (
      [...this.#problems.values()][0] ?? (problem && `No backup was made, because ${problem}.`)
    );
  }

  mark(id: string, flag: 'removed' | 'separateAccents', on: boolean): void {
    const others = this.index[flag].filter((other) => other !== id);
    this.#index.save({ ...this.index, [flag]: on ? [...others, id] : others });
  }

  async ownLists(): Promise<OwnList[]> {
    return [...(await this.#loadOwn()).values()].filter(
      ({ id }) => !this.index.removed.includes(id),
    );
  }

  /** The lists that came from a file of this name, and still have just these words. */
  async importsOf(origin: string, packed: Uint8Array): Promise<string[]> {
    const namesakes = (await this.ownLists()).filter(({ header }) => header.origin === origin);
    const checksum = namesakes.length > 0 && (await checksumOf(packed));
    return namesakes.filter(({ header }) => header.checksum === checksum).map(({ id }) => id);
  }

  async has(id: string): Promise<boolean> {
    return (await this.#loadOwn()).has(id);
  }

  nameOf(id: string): string {
    const builtIn = BUILT_IN_LISTS.find((list) => list.id === id);
    return builtIn?.name ?? this.index.names[id] ?? this.#own?.get(id)?.header.name ?? id;
  }

  async rename(id: string, wanted: string): Promise<void> {
    const name = await this.#freeName(id, wanted);
    if (name === this.nameOf(id)) return;
    this.#index.save({ ...this.index, names: { ...this.index.names, [id]: name } });
  }

  async contents(id: string): Promise<Result<Contents>> {
    if (!isBuiltIn(id)) {
      const list = (await this.ownLists()).find((own) => own.id === id);
      return list ? accept(list.contents) : refuse(this.#problems.get(id) ?? NO_SUCH_LIST);
    }
    const packed = await this.packed(id);
    return packed.ok ? accept(contentsOf(packed.value)) : packed;
  }

  async packed(id: string): Promise<Result<Uint8Array>> {
    const builtIn = BUILT_IN_LISTS.find((list) => list.id === id);
    if (builtIn) {
      const held = this.#builtIn.get(id);
      if (held) return accept(held);
      const packed = await readBuiltIn(this.folders.builtInFolder, builtIn, this.runJob);
      if (packed.ok) this.#builtIn.set(id, packed.value);
      return packed;
    }
    const known = await this.contents(id);
    const file = known.ok ? await this.#store.read(id) : known;
    if (!file.ok) return file;
    if (file.value) return accept(file.value.packed);
    this.#own?.delete(id);
    return refuse(NO_SUCH_LIST);
  }

  async summary(id: string): Promise<Result<ListSummary>> {
    const contents = await this.contents(id);
    if (!contents.ok) return contents;
    const separateAccents =
      this.index.separateAccents.includes(id) && alphabetFor(contents.value, true).ok;
    const name = this.nameOf(id);
    return accept({
      id,
      name,
      builtIn: isBuiltIn(id),
      separateAccents,
      ...measure(contents.value),
    });
  }

  /** Adds a list, or replaces the words of the one with this id. */
  async put(
    known: string | null,
    wanted: string,
    packed: Uint8Array,
    origin?: string,
  ): Promise<string> {
    const id = known ?? `own-${randomUUID()}`;
    const name = await this.#freeName(id, wanted);
    const header = { name, origin, checksum: await checksumOf(packed) };
    await this.#store.write(id, { header, packed });
    (await this.#loadOwn()).set(id, { id, header, contents: contentsOf(packed) });
    await this.rename(id, name);
    return id;
  }

  async #freeName(id: string, wanted: string): Promise<string> {
    const others = [...BUILT_IN_LISTS, ...(await this.ownLists())].filter((list) => list.id !== id);
    return freeName(
      wanted,
      others.map((list) => this.nameOf(list.id)),
    );
  }

  async #loadOwn(): Promise<Map<string, OwnList>> {
    if (this.#own) return this.#own;
    const own = new Map<string, OwnList>();
    const ids = await this.#store.ids();
    if (!ids.ok) this.#noteProblem('', ids.problem);
    for (const id of ids.ok ? ids.value : []) {
      const file = await this.#store.read(id);
      if (!file.ok) this.#noteProblem(id, file.problem);
      else if (this.index.removed.includes(id)) this.#erase(id);
      else if (file.value) {
        own.set(id, { id, header: file.value.header, contents: contentsOf(file.value.packed) });
      }
    }
    return (this.#own = own);
  }

  #noteProblem(id: string, problem: string): void {
    this.#problems.set(id, problem);
    this.disk.tell(problem);
  }

  #erase(id: string): void {
    this.#store.erase(id);
    const { names, removed, separateAccents } = this.index;
    this.#index.save({
      names: Object.fromEntries(Object.entries(names).filter(([other]) => other !== id)),
      removed: removed.filter((other) => other !== id),
      separateAccents: separateAccents.filter((other) => other !== id),
    });
  }
}

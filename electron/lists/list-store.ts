import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { message, type Message } from '../../shared/base/message';
import { accept, refuse, refuseWith, type Result } from '../../shared/base/result';
import { freeName } from '../../shared/base/text';
import type { Locale } from '../../shared/languages/locales';
import type { Translator } from '../../shared/messages/translator';
import { BUILT_IN_LISTS, builtInList, isBuiltIn } from '../../shared/words/built-in';
import { NO_EDITS, type ListEdits } from '../../shared/words/edits';
import { MAX_NAME_LENGTH } from '../../shared/words/limits';
import { listName } from '../../shared/words/list-names';
import type { ListSummary } from '../../shared/words/types';
import { causeOf, isAbsence } from '../storage/causes';
import { Disk } from '../storage/disk';
import { StoredFile } from '../storage/stored-file';
import { readBuiltIn, type BuiltInWords } from './built-in';
import type { RunListJob } from './jobs';
import {
  checksumOf,
  idOfFile,
  LIST_FORMAT,
  listPath,
  listsFolder,
  nameInFile,
  type ListFile,
  type Provenance,
} from './list-file';
import { INDEX_FORMAT, indexPath, without, type ListIndex } from './list-index';
import { alphabetFor, contentsOf, measure, type Contents } from './packed-list';

export interface ListSurroundings {
  builtInFolder: string;
  dataFolder: string;
  disk: Disk;
  t: Translator;
}

export interface OwnList extends ListFile {
  id: string;
}

export const NO_SUCH_LIST = refuse('lists.gone');

/** Which lists there are, what they are called, and where their words are. One call at a time. */
export class ListStore {
  readonly #folder: string;
  readonly #index: StoredFile<ListIndex>;
  readonly #builtIn = new Map<string, BuiltInWords>();
  readonly #files = new Map<string, StoredFile<ListFile | null>>();
  #isLoaded = false;
  #folderProblem: Message | undefined;

  constructor(
    private readonly surroundings: ListSurroundings,
    private readonly runJob: RunListJob,
  ) {
    this.#folder = listsFolder(surroundings.dataFolder);
    const path = indexPath(this.#folder);
    this.#index = new StoredFile({ path, label: basename(path) }, INDEX_FORMAT, surroundings.disk);
  }

  get locale(): Locale {
    return this.surroundings.t.locale;
  }

  get index(): ListIndex {
    return this.#index.value;
  }

  /** Why a backup would miss something. */
  get problem(): Message | undefined {
    const files = [this.#index, ...this.#files.values()];
    return this.#folderProblem ?? files.find(({ problem }) => problem)?.problem;
  }

  setSeparateAccents(id: string, on: boolean): void {
    const others = this.index.separateAccents.filter((other) => other !== id);
    this.#index.save({ ...this.index, separateAccents: on ? [...others, id] : others });
  }

  setCapitalsCount(id: string, count: boolean): void {
    this.#index.save({
      ...this.index,
      capitalsCount: { ...this.index.capitalsCount, [id]: count },
    });
  }

  /** Null brings it back. */
  setRemoved(id: string, at: Date | null): void {
    const others = without(this.index.removed, id);
    this.#index.save({
      ...this.index,
      removed: at ? { ...others, [id]: at.toISOString() } : others,
    });
  }

  /** Deletes a list for good, if it has been removed. */
  async erase(id: string): Promise<boolean> {
    if (!(await this.has(id)) || !this.index.removed[id]) return false;
    this.#fileOf(id).save(null);
    const { names, removed, separateAccents, capitalsCount } = this.index;
    this.#index.save({
      capitalsCount: without(capitalsCount, id),
      names: without(names, id),
      removed: without(removed, id),
      separateAccents: separateAccents.filter((other) => other !== id),
    });
    return true;
  }

  /** The deleted ones too. */
  async storedLists(): Promise<OwnList[]> {
    await this.#load();
    return [...this.#files].flatMap(([id, { value, problem }]) =>
      value && !problem ? { id, ...value } : [],
    );
  }

  async ownLists(): Promise<OwnList[]> {
    return (await this.storedLists()).filter(({ id }) => !this.index.removed[id]);
  }

  /** Of a course that has been opened. */
  ruleOf(id: string, category: string): string | undefined {
    return this.#builtIn.get(id)?.rules.get(category);
  }

  editsOf(id: string): ListEdits {
    return this.#files.get(id)?.value?.header.edits ?? NO_EDITS;
  }

  async has(id: string): Promise<boolean> {
    await this.#load();
    return Boolean(this.#files.get(id)?.value);
  }

  nameOf(id: string): string {
    if (isBuiltIn(id)) return listName({ id, name: null }, this.surroundings.t);
    return this.index.names[id] ?? this.#files.get(id)?.value?.header.name ?? id;
  }

  async rename(id: string, wanted: string): Promise<void> {
    const name = await this.#freeName(id, wanted);
    if (name === this.index.names[id]) return;
    this.#index.save({ ...this.index, names: { ...this.index.names, [id]: name } });
  }

  async contents(id: string): Promise<Result<Contents>> {
    const packed = await this.packed(id);
    return packed.ok ? accept(contentsOf(packed.value)) : packed;
  }

  async packed(id: string): Promise<Result<Uint8Array>> {
    const builtIn = builtInList(id);
    if (builtIn) {
      const held = this.#builtIn.get(id);
      const read = held
        ? accept(held)
        : await readBuiltIn(this.surroundings.builtInFolder, builtIn);
      if (!read.ok) return read;
      this.#builtIn.set(id, read.value);
      return accept(read.value.packed);
    }
    await this.#load();
    const { value, problem } = this.#files.get(id) ?? {};
    if (problem) return refuseWith(problem);
    return value && !this.index.removed[id] ? accept(value.packed) : NO_SUCH_LIST;
  }

  /** What the top of an exported list tells whoever edits it. */
  get howTo(): string {
    return this.surroundings.t('lists.fileHowTo');
  }

  /** As a file has it, or else without the lines at the top that the editor has no use for. */
  textOf(packed: Uint8Array, isForFile: boolean): Promise<Result<string>> {
    return this.runJob('toText', { packed, howTo: isForFile ? this.howTo : undefined });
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
      language: contents.value.language,
      capitalsCount: this.index.capitalsCount[id],
      ...measure(contents.value),
    });
  }

  /** A list that cannot be read is left out. Drawing from it gives the reason. */
  async summaries(lists: { id: string }[]): Promise<ListSummary[]> {
    const summaries = await Promise.all(lists.map(({ id }) => this.summary(id)));
    return summaries.flatMap((summary) => (summary.ok ? summary.value : []));
  }

  /** Adds a list, or replaces the words of the one with this id. */
  async put(
    known: string | null,
    wanted: string,
    packed: Uint8Array,
    details: Provenance & { edits?: ListEdits } = {},
  ): Promise<string> {
    const id = known ?? `own-${randomUUID()}`;
    const name = await this.#freeName(id, wanted);
    const header = { name, ...details, checksum: checksumOf(packed) };
    this.#fileOf(id, name).save({ header, packed });
    await this.rename(id, name);
    return id;
  }

  async #freeName(id: string, wanted: string): Promise<string> {
    const ids = [...BUILT_IN_LISTS, ...(await this.ownLists())].map((list) => list.id);
    const taken = ids.filter((other) => other !== id).map((other) => this.nameOf(other));
    return freeName(wanted, taken, MAX_NAME_LENGTH);
  }

  #fileOf(id: string, known = this.index.names[id]): StoredFile<ListFile | null> {
    const opened = this.#files.get(id);
    if (opened) return opened;
    const path = listPath(this.#folder, id);
    const name = known ?? nameInFile(path);
    const label = name ? message('file.ofList', { name }) : message('file.ofSomeList');
    const file = new StoredFile({ path, label }, LIST_FORMAT, this.surroundings.disk);
    this.#files.set(id, file);
    return file;
  }

  async #ids(): Promise<string[]> {
    try {
      return [...new Set((await readdir(this.#folder)).flatMap((name) => idOfFile(name) ?? []))];
    } catch (error) {
      if (isAbsence(error)) return [];
      this.#folderProblem = message('lists.unreadable', { cause: causeOf(error) });
      this.surroundings.disk.tell(this.#folderProblem);
      return [];
    }
  }

  async #load(): Promise<void> {
    if (this.#isLoaded) return;
    for (const id of await this.#ids()) {
      this.#fileOf(id);
      // Lets the window's requests through between one large file and the next.
      await nextTurn();
    }
    this.#isLoaded = true;
  }
}

import type { Worker } from 'node:worker_threads';
import type { Random } from '../../shared/base/random';
import { accept, refuse, type Result } from '../../shared/base/result';
import type { Saving } from '../../shared/bridge/contract';
import type { Corrections } from '../../shared/reader/corrections';
import type { Preview } from '../../shared/reader/preview';
import type { AlbumPage, Solved } from '../../shared/words/album';
import { BUILT_IN_LISTS, isBuiltIn, isOfferedIn } from '../../shared/words/built-in';
import type { Change } from '../../shared/words/edits';
import { MAX_READING_MEGABYTES, MAX_READING_SECONDS } from '../../shared/words/limits';
import { checkListName } from '../../shared/words/list-names';
import type {
  ChosenList,
  DrawnWord,
  ListSummary,
  RemovedList,
  WordChoice,
  WordOrder,
} from '../../shared/words/types';
import { jobRunner, type JobLimits, type OnProgress } from '../workers/run-job';
import { chosenList } from './chosen-list';
import { Drafts } from './drafts';
import { drawFrom, openList, type Draw, type OpenList } from './draw';
import { changesTo, withIdsCarried } from './editing';
import { writeExport } from './export-file';
import { followWords } from './following';
import { Importer, NOTHING_OPEN, type Import, type Incoming } from './importer';
import type { ListJobs, RunListJob } from './jobs';
import { listsFolder, type Provenance } from './list-file';
import { ListStore, NO_SUCH_LIST, type ListSurroundings, type OwnList } from './list-store';
import { nameFromFile } from './names';
import { alphabetFor, countChosen, hasSameWords, type Contents } from './packed-list';
import { albumFor, childrensSteps } from './pictured';
import { takeSnapshot, type PackedLists } from './snapshot';

export interface WordListsOptions extends ListSurroundings {
  /** Starts worker.ts. */
  startWorker: () => Worker;
  limits?: JobLimits;
}

const READING_LIMITS: JobLimits = {
  seconds: MAX_READING_SECONDS,
  megabytes: MAX_READING_MEGABYTES,
};

/** The list that was made from this same file, or from the same pasted words under the same name. */
async function twinOf(
  store: ListStore,
  { fileName, checksum, packed }: Import,
): Promise<string | undefined> {
  const isTwin = ({ header, packed: kept }: OwnList): boolean =>
    header.reading
      ? header.reading.checksum === checksum && header.origin === fileName
      : header.origin === fileName && packed.ok && hasSameWords(kept, packed.value);
  return (await store.ownLists()).find(isTwin)?.id;
}

const BUILT_IN_IS_FIXED = refuse('lists.fixed');

/** The built-in word lists and a family's own. */
export class WordLists {
  readonly #runJob: RunListJob;
  readonly #importer: Importer;
  #store: ListStore | undefined;
  #drafts: Drafts | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #inPlay: OpenList | undefined;

  constructor(private readonly options: WordListsOptions) {
    this.#runJob = jobRunner<ListJobs>(options.startWorker, options.limits ?? READING_LIMITS);
    this.#importer = new Importer({
      runJob: this.#runJob,
      appLanguage: () => options.t.language,
      earlierCorrections: async (checksum) => {
        const lists = await this.#inTurn((store) => store.ownLists());
        return lists.find(({ header }) => header.reading?.checksum === checksum)?.header.reading
          ?.corrections;
      },
    });
  }

  get drafts(): Drafts {
    return (this.#drafts ??= new Drafts(listsFolder(this.options.dataFolder), this.options.disk));
  }

  /** The latest first. */
  removed(): Promise<RemovedList[]> {
    return this.#inTurn(async (store) => {
      const removed = (await store.storedLists()).flatMap(({ id }) => {
        const removedAt = store.index.removed[id];
        return removedAt ? { id, name: store.nameOf(id), removedAt } : [];
      });
      return removed.sort((a, b) => b.removedAt.localeCompare(a.removedAt));
    });
  }

  /** The built-in lists of the language in use, and then the family's own. */
  summaries(): Promise<ListSummary[]> {
    const { locale } = this.options.t;
    return this.#inTurn(async (store) => {
      const { compare } = new Intl.Collator(locale, { numeric: true });
      const own = await store.ownLists();
      own.sort((a, b) => compare(store.nameOf(a.id), store.nameOf(b.id)));
      const builtIn = BUILT_IN_LISTS.filter((list) => isOfferedIn(list, locale));
      return store.summaries([...builtIn, ...own]);
    });
  }

  inOtherLanguages(): Promise<ListSummary[]> {
    const others = BUILT_IN_LISTS.filter((list) => !isOfferedIn(list, this.options.t.locale));
    return this.#inTurn((store) => store.summaries(others));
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

  words(choice: WordChoice): Promise<Result<ChosenList>> {
    return this.#inTurn((store) => chosenList(store, choice));
  }

  follow(words: readonly DrawnWord[]): Promise<(DrawnWord | undefined)[]> {
    return this.#inTurn((store) => followWords(store, words));
  }

  childrensSteps(): Promise<Result<DrawnWord[][]>> {
    const { builtInFolder, t } = this.options;
    return this.#inTurn((store) => childrensSteps(store, builtInFolder, t.locale));
  }

  album(solved: readonly Solved[]): Promise<AlbumPage[]> {
    return this.#inTurn((store) => albumFor(store, solved, this.options.t.locale));
  }

  async count(choice: WordChoice): Promise<Result<number>> {
    const contents = await this.#inTurn((store) => store.contents(choice.listId));
    return contents.ok ? accept(countChosen(contents.value, choice)) : contents;
  }

  async open(incoming: Incoming, onProgress?: OnProgress): Promise<Result<Preview>> {
    return this.#preview(await this.#importer.open(incoming, onProgress));
  }

  async reread(corrections: Corrections): Promise<Result<Preview>> {
    return this.#preview(await this.#importer.reread(corrections));
  }

  async cancel(): Promise<void> {
    this.#importer.cancel();
  }

  async keep(typedName?: string): Promise<Result<ListSummary>> {
    const { pending } = this.#importer;
    if (!pending) return NOTHING_OPEN;
    const { packed, fileName, checksum, corrections } = pending;
    if (!packed.ok) return packed;
    return this.#change(async (store) => {
      const twin = await twinOf(store, pending);
      const name = checkListName(typedName ?? this.#nameFor(store, twin, fileName));
      if (!name.ok) return name;
      // Under another name it is a second list, such as the other language of the same sheet.
      const replaced = twin && store.nameOf(twin) === name.value ? twin : null;
      const reading = checksum ? { checksum, corrections } : undefined;
      const carried = replaced
        ? await withIdsCarried(store, replaced, packed.value, [])
        : undefined;
      const id = await store.put(replaced, name.value, carried?.packed ?? packed.value, {
        origin: fileName,
        reading,
        edits: carried?.edits,
      });
      this.#importer.forget(pending);
      return store.summary(id);
    });
  }

  textOf(id: string, isForFile = false): Promise<Result<string>> {
    return this.#inTurn(async (store) => {
      const packed = await store.packed(id);
      return packed.ok ? store.textOf(packed.value, isForFile) : packed;
    });
  }

  /** Without `corrected`, an edit to words that have been tried is not saved, and comes back as questions. */
  async save(
    id: string,
    typedName: string,
    text: string,
    wasTried: (wordId: string) => boolean = () => false,
    corrected?: string[],
  ): Promise<Result<Saving>> {
    const name = checkListName(typedName);
    if (!name.ok) return name;
    return this.#changeOwn<Saving>(id, async (store, { language }) => {
      const packed = await this.#pack(name.value, { text, language });
      if (!packed.ok) return packed;
      const changes = await changesTo(store, id, packed.value, wasTried);
      if (changes.length > 0 && !corrected) return accept({ changes });
      const corrections = changes.filter((change) => corrected?.includes(change.id));
      await this.#rewrite(store, id, name.value, packed.value, corrections);
      return accept({ changes: [] });
    });
  }

  setCapitalsCount(id: string, count: boolean): Promise<Result<void>> {
    return this.#changeOwn(id, async (store) => accept(store.setCapitalsCount(id, count)));
  }

  setLanguage(id: string, language: string): Promise<Result<ListSummary>> {
    return this.#changeOwn(id, async (store) => {
      const list = (await store.ownLists()).find((own) => own.id === id);
      const text = list ? await store.textOf(list.packed, false) : NO_SUCH_LIST;
      if (!text.ok) return text;
      const { origin, reading } = list?.header ?? {};
      const corrected = reading && {
        ...reading,
        corrections: { ...reading.corrections, language },
      };
      const packed = await this.#pack(store.nameOf(id), { text: text.value, language });
      if (!packed.ok) return packed;
      await this.#rewrite(store, id, store.nameOf(id), packed.value, [], {
        origin,
        reading: corrected,
      });
      return store.summary(id);
    });
  }

  async rename(id: string, typedName: string): Promise<Result<ListSummary>> {
    const name = checkListName(typedName);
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
      if (store.index.separateAccents.includes(id)) store.setSeparateAccents(copy, true);
      const count = store.index.capitalsCount[id];
      if (count !== undefined) store.setCapitalsCount(copy, count);
      return store.summary(copy);
    });
  }

  /** Can be undone with `restore` until the list is erased. */
  remove(id: string): Promise<Result<void>> {
    return this.#changeOwn(id, async (store) => accept(store.setRemoved(id, new Date())));
  }

  erase(id: string): Promise<void> {
    return this.#change((store) => store.erase(id));
  }

  restore(id: string): Promise<Result<ListSummary>> {
    return this.#change(async (store) => {
      if (!(await store.has(id))) return NO_SUCH_LIST;
      store.setRemoved(id, null);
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
      store.setSeparateAccents(id, on);
      return store.summary(id);
    });
  }

  async exportTo(id: string, path: string): Promise<Result<void>> {
    const text = await this.textOf(id, true);
    return text.ok ? writeExport(path, text.value, this.options.builtInFolder) : text;
  }

  snapshot(): Promise<Result<PackedLists>> {
    return this.#inTurn(takeSnapshot);
  }

  async #preview(opened: Result<Import>): Promise<Result<Preview>> {
    if (!opened.ok) return opened;
    const { fileName, preview, corrections } = opened.value;
    return this.#inTurn(async (store) => {
      const twin = await twinOf(store, opened.value);
      const name = this.#nameFor(store, twin, fileName);
      return accept({ ...preview, name, corrections, alreadyKept: twin !== undefined });
    });
  }

  #nameFor(store: ListStore, twin: string | undefined, fileName: string): string {
    return twin ? store.nameOf(twin) : nameFromFile(fileName, this.options.t);
  }

  async #pack(name: string, words: ListJobs['fromText'][0]): Promise<Result<Uint8Array>> {
    const packed = await this.#runJob('fromText', words);
    return packed.ok ? packed : refuse('lists.notSaved', { name, cause: packed.problem });
  }

  async #rewrite(
    store: ListStore,
    id: string,
    name: string,
    edited: Uint8Array,
    corrections: Change[],
    provenance?: Provenance,
  ): Promise<void> {
    const { packed, edits } = await withIdsCarried(store, id, edited, corrections);
    await store.put(id, name, packed, { ...provenance, edits });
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

  #changeOwn<T>(
    id: string,
    action: (store: ListStore, contents: Contents) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    return this.#change(async (store) => {
      const known = isBuiltIn(id) ? BUILT_IN_IS_FIXED : await store.contents(id);
      return known.ok ? action(store, known.value) : known;
    });
  }
}

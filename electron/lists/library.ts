import { accept, type Result } from '../../shared/base/result';
import type { Locale } from '../../shared/languages/locales';
import { builtInListsIn } from '../../shared/words/built-in';
import type { ListSummary, RemovedList, WordChoice } from '../../shared/words/types';
import { writeExport } from './export-file';
import { handoutText } from './handout';
import { NO_SUCH_LIST, type ListSurroundings } from './list-store';
import { takeSnapshot, type PackedLists } from './snapshot';
import type { Turns } from './turns';

/** Which lists there are, and what can be done with one as a whole. */
export class Library {
  constructor(
    private readonly turns: Turns,
    private readonly surroundings: ListSurroundings,
  ) {}

  /** The built-in lists of one language, and then the family's own. */
  summaries(language: Locale = this.surroundings.t.locale): Promise<ListSummary[]> {
    const { locale } = this.surroundings.t;
    return this.turns.read(async (store) => {
      const { compare } = new Intl.Collator(locale, { numeric: true });
      const own = await store.ownLists();
      own.sort((a, b) => compare(store.nameOf(a.id), store.nameOf(b.id)));
      return store.summaries([...builtInListsIn(language), ...own]);
    });
  }

  summary(id: string): Promise<Result<ListSummary>> {
    return this.turns.read((store) => store.summary(id));
  }

  /** The latest first. */
  removed(): Promise<RemovedList[]> {
    return this.turns.read(async (store) => {
      const removed = (await store.storedLists()).flatMap(({ id }) => {
        const removedAt = store.index.removed[id];
        return removedAt ? { id, name: store.nameOf(id), removedAt } : [];
      });
      return removed.sort((a, b) => b.removedAt.localeCompare(a.removedAt));
    });
  }

  copy(id: string): Promise<Result<ListSummary>> {
    return this.turns.change(async (store) => {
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
    return this.turns.changeOwn(id, async (store) => accept(store.setRemoved(id, new Date())));
  }

  /** Says whether it did: only a list that has been removed can be erased. */
  erase(id: string): Promise<boolean> {
    return this.turns.change((store) => store.erase(id));
  }

  restore(id: string): Promise<Result<ListSummary>> {
    return this.turns.change(async (store) => {
      if (!(await store.has(id))) return NO_SUCH_LIST;
      store.setRemoved(id, null);
      // Another list may have taken its name meanwhile.
      await store.rename(id, store.nameOf(id));
      return store.summary(id);
    });
  }

  textOf(id: string, isForFile = false): Promise<Result<string>> {
    return this.turns.read(async (store) => {
      const packed = await store.packed(id);
      return packed.ok ? store.textOf(packed.value, isForFile) : packed;
    });
  }

  async exportTo(id: string, path: string): Promise<Result<void>> {
    const text = await this.textOf(id, true);
    return text.ok ? writeExport(path, text.value, this.surroundings.builtInFolder) : text;
  }

  async handOut(choice: WordChoice, name: string, path: string): Promise<Result<void>> {
    const { t, builtInFolder } = this.surroundings;
    const text = await this.turns.read((store) =>
      handoutText(store, choice, name, t('lists.fileHowTo')),
    );
    return text.ok ? writeExport(path, text.value, builtInFolder) : text;
  }

  snapshot(): Promise<Result<PackedLists>> {
    return this.turns.read(takeSnapshot);
  }
}

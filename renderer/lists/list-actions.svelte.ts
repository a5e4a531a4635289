import { message, type Message, type Showable } from '../../shared/base/message';
import { accept, type Result } from '../../shared/base/result';
import type { ListSummary, RemovedList } from '../../shared/words/types';
import { AppState } from '../state/app.svelte';
import { Feedback } from '../widgets/feedback.svelte';

/** Carries out what the player asks in the Word lists dialog, and says how it went. */
export class ListActions {
  readonly feedback = new Feedback();
  selectedId = $state<string>();
  editing = $state.raw<{ list: ListSummary; text: string }>();
  removed = $state.raw<RemovedList[]>([]);
  /** The list that Undo brings back. */
  justRemoved = $state.raw<ListSummary>();
  /** The list that is to be deleted, and who is using it. */
  inUse = $state.raw<{ list: ListSummary; names: Showable[] }>();

  constructor(private readonly app: AppState) {}

  async refresh(): Promise<void> {
    await this.app.lists.refresh();
    this.removed = await this.app.ask('removedLists');
  }

  get selected(): ListSummary | undefined {
    return this.app.lists.find(this.selectedId ?? '') ?? this.app.lists.all?.[0];
  }

  added = (list: ListSummary): void => {
    this.selectedId = list.id;
    this.feedback.report(accept(list), ({ name }) => message('lists.added', { name }));
  };

  async edit(list: ListSummary): Promise<void> {
    const read = await this.app.lists.textToEdit(list);
    const text = this.feedback.report(read);
    if (text !== undefined) this.editing = { list, text };
  }

  saved = (): void => void this.feedback.report(accept(undefined), () => message('lists.saved'));

  async rename({ id }: ListSummary, name: string): Promise<Result<unknown>> {
    const saved = await this.app.ask('renameList', { id, name });
    if (saved.ok) await this.#report(saved, message('lists.saved'));
    return saved;
  }

  async copy({ id, name }: ListSummary): Promise<void> {
    const copy = await this.#report(
      await this.app.lists.copy(id),
      message('lists.copied', { name }),
    );
    if (copy) this.selectedId = copy.id;
  }

  async export({ id }: ListSummary): Promise<void> {
    this.feedback.report(await this.app.lists.export(id), (file) =>
      message('lists.exported', { file }),
    );
  }

  async askToRemove(list: ListSummary): Promise<void> {
    const names = await this.app.ask('listUsers', { id: list.id });
    if (names.length > 0) this.inUse = { list, names };
    else await this.remove(list);
  }

  async remove(list: ListSummary): Promise<void> {
    const { id, name } = list;
    const removed = await this.app.ask('removeList', { id });
    await this.#report(removed, message('lists.deleted', { name }));
    if (removed.ok) this.justRemoved = list;
  }

  async restore({ id, name }: Pick<RemovedList, 'id' | 'name'>): Promise<void> {
    await this.#report(await this.app.ask('restoreList', { id }), message('lists.back', { name }));
    this.justRemoved = undefined;
    this.selectedId = id;
  }

  async erase({ id }: RemovedList): Promise<void> {
    await this.#report(accept(await this.app.ask('eraseList', { id })));
  }

  async setLanguage({ id }: ListSummary, language: string): Promise<void> {
    await this.#report(await this.app.ask('setListLanguage', { id, language }));
  }

  async separateAccents({ id }: ListSummary, on: boolean): Promise<void> {
    await this.#report(await this.app.ask('setSeparateAccents', { id, on }));
  }

  async #report<T>(result: Result<T>, news?: Message): Promise<T | undefined> {
    await this.refresh();
    return this.feedback.report(result, () => news);
  }
}

import { message, type Message } from '../../shared/messages/message';
import { accept, refuse, type Result } from '../../shared/result';
import type { ListSummary } from '../../shared/words/types';
import { AppState } from '../state/app.svelte';
import { Feedback } from '../widgets/feedback.svelte';

/** A text box with more lines than this freezes the window. */
const MOST_WORDS_TO_EDIT = 20_000;

/** Carries out what the player asks in the Word lists dialog, and says how it went. */
export class ListActions {
  readonly feedback = new Feedback();
  selectedId = $state<string>();
  editing = $state.raw<{ list: ListSummary; text?: string }>();
  removed = $state.raw<ListSummary[]>([]);

  constructor(private readonly app: AppState) {}

  get selected(): ListSummary | undefined {
    return this.app.lists.find(this.selectedId ?? '') ?? this.app.lists.all?.[0];
  }

  added = (list: ListSummary): void => {
    this.selectedId = list.id;
    this.feedback.report(accept(list), ({ name }) => message('lists.added', { name }));
  };

  async edit(list: ListSummary): Promise<void> {
    const read =
      list.size > MOST_WORDS_TO_EDIT
        ? refuse('lists.tooLongToEdit', { most: MOST_WORDS_TO_EDIT })
        : await this.app.ask('listText', { id: list.id });
    const text = this.feedback.report(read);
    if (text !== undefined) this.editing = { list, text };
  }

  async save({ id }: ListSummary, name: string, text?: string): Promise<Result<unknown>> {
    const { ask } = this.app;
    const saved = await (text === undefined
      ? ask('renameList', { id, name })
      : ask('saveList', { id, name, text }));
    if (saved.ok) await this.#report(saved, message('lists.saved'));
    return saved;
  }

  async copy({ id, name }: ListSummary): Promise<void> {
    const copy = await this.#report(
      await this.app.ask('copyList', { id }),
      message('lists.copied', { name }),
    );
    if (copy) this.selectedId = copy.id;
  }

  async export({ id }: ListSummary): Promise<void> {
    this.feedback.report(await this.app.ask('exportList', { id }), (file) =>
      message('lists.exported', { file }),
    );
  }

  async remove(list: ListSummary): Promise<void> {
    const { id, name } = list;
    const removed = await this.app.ask('removeList', { id });
    await this.#report(removed, message('lists.deleted', { name }));
    if (removed.ok) this.removed = [...this.removed, list];
  }

  async undoRemove(): Promise<void> {
    const list = this.removed.at(-1);
    if (!list) return;
    const { id, name } = list;
    await this.#report(await this.app.ask('restoreList', { id }), message('lists.back', { name }));
    this.removed = this.removed.slice(0, -1);
    this.selectedId = id;
  }

  async separateAccents({ id }: ListSummary, on: boolean): Promise<void> {
    await this.#report(await this.app.ask('setSeparateAccents', { id, on }));
  }

  async #report<T>(result: Result<T>, news?: Message): Promise<T | undefined> {
    await this.app.lists.refresh();
    return this.feedback.report(result, () => news);
  }
}

import type { Result } from '../../shared/result';
import { counted } from '../../shared/text';
import type { ListSummary } from '../../shared/words/types';
import { ask } from '../app/bridge';
import { Feedback } from '../widgets/feedback.svelte';
import { library } from './library.svelte';

/** A text box with more lines than this freezes the window. */
const MOST_WORDS_TO_EDIT = 20_000;

/** Carries out what the player asks of the library, and says how it went. */
export class Librarian {
  readonly feedback = new Feedback();
  selectedId = $state<string>();
  editing = $state.raw<{ list: ListSummary; text?: string }>();
  removed = $state.raw<ListSummary[]>([]);

  get selected(): ListSummary | undefined {
    return library.find(this.selectedId ?? '') ?? library.lists?.[0];
  }

  added = ({ id, name }: ListSummary): void => {
    this.selectedId = id;
    this.feedback.problem = '';
    this.feedback.news = `“${name}” is in the library.`;
  };

  async edit(list: ListSummary): Promise<void> {
    if (list.size > MOST_WORDS_TO_EDIT) {
      this.feedback.problem = `Up to ${counted(MOST_WORDS_TO_EDIT, 'word')} can be edited here. Export this list, edit the file and open it again.`;
      return;
    }
    const text = this.feedback.report(await ask('listText', { id: list.id }));
    if (text !== undefined) this.editing = { list, text };
  }

  async save({ id }: ListSummary, name: string, text?: string): Promise<Result<unknown>> {
    const saved = await (text === undefined
      ? ask('renameList', { id, name })
      : ask('saveList', { id, name, text }));
    if (saved.ok) await this.#report(saved, 'Saved.');
    return saved;
  }

  async copy({ id, name }: ListSummary): Promise<void> {
    const copy = await this.#report(await ask('copyList', { id }), `“${name}” was copied.`);
    if (copy) this.selectedId = copy.id;
  }

  async export({ id }: ListSummary): Promise<void> {
    this.feedback.report(await ask('exportList', { id }), (file) => `Exported as ${file}.`);
  }

  async remove(list: ListSummary): Promise<void> {
    const removed = await ask('removeList', { id: list.id });
    await this.#report(removed, `“${list.name}” was deleted.`);
    if (removed.ok) this.removed = [...this.removed, list];
  }

  async undoRemove(): Promise<void> {
    const list = this.removed.at(-1);
    if (!list) return;
    await this.#report(await ask('restoreList', { id: list.id }), `“${list.name}” is back.`);
    this.removed = this.removed.slice(0, -1);
    this.selectedId = list.id;
  }

  async separateAccents({ id }: ListSummary, on: boolean): Promise<void> {
    await this.#report(await ask('setSeparateAccents', { id, on }), '');
  }

  async #report<T>(result: Result<T>, news: string): Promise<T | undefined> {
    await library.refresh();
    return this.feedback.report(result, () => news);
  }
}

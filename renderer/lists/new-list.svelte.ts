import type { Message } from '../../shared/messages/message';
import { refuse, wasCancelled } from '../../shared/result';
import { checkListName } from '../../shared/words/list-names';
import type { AppState } from '../state/app.svelte';
import type { OnKept } from '../state/list-import.svelte';
import { ListDraft } from './list-draft.svelte';

/** A form for a new list. Its words stay in it until the list has been kept. */
export class NewList {
  readonly draft: ListDraft;
  problem = $state.raw<Message>();
  #isReading = false;

  constructor(
    private readonly app: AppState,
    id: string,
    name: string,
  ) {
    this.draft = new ListDraft(app.ask, id, { name, text: '' });
  }

  async read(onKept: OnKept, text = this.draft.text): Promise<void> {
    if (this.#isReading) return;
    this.problem = undefined;
    this.#isReading = true;
    try {
      const name = text.trim() ? checkListName(this.draft.name) : refuse('lists.typeFirst');
      const read = name.ok
        ? await this.app.listImport.paste(name.value, text, (list) => {
            this.draft.discard();
            onKept(list);
          })
        : name;
      if (!read.ok && !wasCancelled(read)) this.problem = read.problem;
    } finally {
      this.#isReading = false;
    }
  }
}

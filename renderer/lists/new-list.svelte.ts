import type { Message } from '../../shared/base/message';
import { refuse, wasCancelled } from '../../shared/base/result';
import { proposeLanguage } from '../../shared/words/choosing-language';
import { checkListName } from '../../shared/words/list-names';
import { tidy } from '../../shared/words/spelling';
import type { AppState } from '../state/app.svelte';
import type { OnKept, Wanted } from '../state/list-import.svelte';
import { ListDraft } from './list-draft.svelte';

const LINES_LOOKED_AT = 100;

/** A form for a new list. Its words stay in it until the list has been kept. */
export class NewList {
  readonly draft: ListDraft;
  #refusal = $state.raw<{ problem: Message | undefined; text: string }>();
  #isReading = false;
  #chosen = $state<string>();
  #family = $state.raw<string[]>();

  constructor(
    private readonly app: AppState,
    id: string,
    name: string,
    private readonly onkept: OnKept,
  ) {
    this.draft = new ListDraft(app.ask, id, { name, text: '' });
    void app.ask('listLanguages').then((languages) => (this.#family = languages));
  }

  /** The parent's choice, or else the proposal for the words so far. Undefined if they will be asked. */
  get language(): string | undefined {
    if (this.#chosen) return this.#chosen;
    const lines = this.draft.text.split('\n', LINES_LOOKED_AT);
    const words = lines.map((line) => tidy(line.split(':', 1).join()));
    const { language, choices } = proposeLanguage(words, this.#family ?? [this.app.t.language]);
    return choices ? undefined : language;
  }

  set language(language: string) {
    this.#chosen = language;
  }

  /** It goes when the words are changed. */
  get problem(): Message | undefined {
    return this.#refusal?.text === this.draft.text ? this.#refusal.problem : undefined;
  }

  set problem(problem: Message | undefined) {
    this.#refusal = { problem, text: this.draft.text };
  }

  /** For a file that is opened from the form, or dropped on it. */
  get wanted(): Wanted {
    const onnamed = (name: string): void => void (this.draft.name = name);
    return { onkept: this.onkept, onnamed, name: this.draft.typedName, language: this.#chosen };
  }

  async read(text = this.draft.text): Promise<void> {
    if (this.#isReading) return;
    this.problem = undefined;
    this.#isReading = true;
    const onkept: OnKept = (list) => {
      this.draft.discard();
      this.onkept(list);
    };
    try {
      const name = text.trim() ? checkListName(this.draft.name) : refuse('lists.typeFirst');
      const read = name.ok
        ? await this.app.listImport.paste(text, { ...this.wanted, name: name.value, onkept })
        : name;
      if (!read.ok && !wasCancelled(read)) this.problem = read.problem;
    } finally {
      this.#isReading = false;
    }
  }
}

import type { Draft } from '../../shared/words/types';
import type { Ask } from '../state/app.svelte';

/** A form's name and words. They are stored as they are typed, so that no way out of it loses them. */
export class ListDraft {
  #value: Draft;
  /** It opened on text from an earlier visit. */
  isResumed = $state(false);

  constructor(
    private readonly ask: Ask,
    private readonly id: string,
    private readonly blank: Draft,
  ) {
    this.#value = $state.raw(blank);
    void ask('listDraft', { id }).then((stored) => {
      if (!stored || this.#value !== blank) return;
      this.#value = { ...stored, name: stored.name || blank.name };
      this.isResumed = true;
    });
  }

  get name(): string {
    return this.#value.name;
  }

  set name(name: string) {
    this.#change({ ...this.#value, name });
  }

  /** Undefined while it has the name that it was offered. */
  get typedName(): string | undefined {
    return this.name.trim() && this.name !== this.blank.name ? this.name : undefined;
  }

  get text(): string {
    return this.#value.text;
  }

  set text(text: string) {
    this.#change({ ...this.#value, text });
  }

  discard(): void {
    this.isResumed = false;
    this.#change(this.blank);
  }

  #change(draft: Draft): void {
    this.#value = draft;
    const isBlank = draft.text.trim() === this.blank.text.trim();
    // A name that was only offered may be out of date by the next visit.
    const typed = { text: draft.text, name: this.typedName ?? '' };
    void this.ask('saveListDraft', { id: this.id, draft: isBlank ? null : typed });
  }
}

import type { HelpPage, OpenDialog } from '../widgets/host';

/** The dialogs on screen, so that F3 and F1 can tell which is on top. */
export class Dialogs {
  #open = $state.raw<OpenDialog[]>([]);
  showsHelp = $state(false);
  showsSettings = $state(false);

  get top(): OpenDialog | undefined {
    return this.#open.at(-1);
  }

  get help(): HelpPage[] | undefined {
    return this.#open.findLast(({ help }) => help)?.help;
  }

  /** Gives a function that takes the dialog off again. */
  add(dialog: OpenDialog): () => void {
    this.#open = [...this.#open, dialog];
    return () => {
      this.#open = this.#open.filter((other) => other !== dialog);
    };
  }

  closeAll(): void {
    for (const dialog of this.#open.toReversed()) dialog.close();
  }
}

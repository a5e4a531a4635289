import type { HelpPage, OpenDialog } from '../widgets/host';

/** The dialogs that are open, each in the place of the one before it. Only the last is seen. */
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

  /** The dialog that closing this one goes back to. */
  before(dialog: OpenDialog): OpenDialog | undefined {
    return this.#open[this.#open.indexOf(dialog) - 1];
  }

  /** Gives a function that takes the dialog off again. */
  add(dialog: OpenDialog): () => void {
    this.#show([...this.#open, dialog]);
    return () => this.#show(this.#open.filter((other) => other !== dialog));
  }

  /** At once, because a dialog that is out of sight cannot be given the focus back. */
  #show(open: OpenDialog[]): void {
    this.#open = open;
    for (const dialog of open) dialog.setCovered(dialog !== open.at(-1));
  }

  closeAll(): void {
    for (const dialog of this.#open.toReversed()) dialog.close();
  }
}

import type { HelpTopic } from '../help/topics';

interface OpenDialog {
  close(): void;
  closeButton: HTMLElement | null;
  help?: HelpTopic;
}

/** The dialogs on screen, so that F3 and F1 can tell which is on top. */
class Dialogs {
  #open = $state.raw<OpenDialog[]>([]);
  showsHelp = $state(false);
  showsSettings = $state(false);

  get top(): OpenDialog | undefined {
    return this.#open.at(-1);
  }

  get helpTopic(): HelpTopic | undefined {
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

export const dialogs = new Dialogs();

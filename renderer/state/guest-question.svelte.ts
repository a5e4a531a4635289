/** Whether a guest's stickers and games go to the person who has just given a name. */
export class GuestQuestion {
  /** That name, while the question is open. */
  heir = $state<string>();
  /** Settles when it is first asked, so that a launch does not wait on it with no window to show it. */
  readonly firstAsked: Promise<void>;
  #onAsked: (() => void) | undefined;
  #onAnswer: ((takes?: boolean) => void) | undefined;

  constructor() {
    this.firstAsked = new Promise((resolve) => (this.#onAsked = resolve));
  }

  /** Gives undefined if it is closed with no answer. */
  ask(heir: string): Promise<boolean | undefined> {
    this.answer(undefined);
    this.heir = heir;
    this.#onAsked?.();
    return new Promise((resolve) => (this.#onAnswer = resolve));
  }

  answer(takes: boolean | undefined): void {
    this.heir = undefined;
    this.#onAnswer?.(takes);
  }
}

import { message, type Message } from '../../shared/base/message';
import { cancelled, refuseWith, wasCancelled, type Result } from '../../shared/base/result';
import type { Bridge, Request } from '../../shared/bridge/contract';
import type { Corrections } from '../../shared/reader/corrections';
import type { Preview } from '../../shared/reader/preview';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import type { ListSummary } from '../../shared/words/types';
import type { Ask } from './app.svelte';
import type { Notices } from './notices.svelte';
import type { KnownLists } from './word-lists.svelte';

export type OnKept = (list: ListSummary) => void;

/** A list on its way in, however it arrived: loading, then a preview if needed, then the family's lists. */
export class ListImport {
  /** How far a load has got, while one is running. */
  progress = $state<number>();
  preview = $state.raw<Preview>();
  /** The preview shows these at once. Its count follows when the list has been read again. */
  corrections = $state.raw<Corrections>({});
  isCounting = $state(false);
  /** Why the latest correction could not be read. */
  rereadProblem = $state.raw<Message>();
  problem = $state.raw<Message>();
  /** What a dropped file is for, while a panel wants it. */
  onDropped: OnKept | undefined;
  #onKept: OnKept | undefined;
  #loads = 0;
  #latestReread: Promise<unknown> | undefined;

  constructor(
    private readonly ask: Ask,
    on: Bridge['on'],
    private readonly lists: KnownLists,
    private readonly notices: Notices,
  ) {
    on('listProgress', (fraction) => {
      if (this.#loads > 0) this.progress = fraction;
    });
  }

  async open(source: Request<'openList'>, onKept?: OnKept): Promise<void> {
    this.problem = undefined;
    const preview = this.valueOrOffer(await this.#load(source));
    if (preview) this.valueOrOffer(await this.#offer(preview, onKept));
  }

  /** For pasted text, whose form stays open with the reason if it is refused. */
  async paste(name: string, text: string, onKept: OnKept): Promise<Result<unknown>> {
    const preview = (await this.#load({ from: 'paste', name, text })) ?? cancelled();
    return preview.ok ? this.#offer({ ...preview.value, name }, onKept) : preview;
  }

  async drop(file: File): Promise<void> {
    // Checked here as well, so that a huge file is refused without first being read.
    if (file.size > MAX_FILE_MEGABYTES * MEGABYTE) {
      this.problem = message('lists.dropTooLarge', { name: file.name, most: MAX_FILE_MEGABYTES });
      return;
    }
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    if (bytes) await this.open({ from: 'drop', name: file.name, bytes }, this.onDropped);
    else this.problem = message('lists.dropUnreadable', { name: file.name });
  }

  correct(changes: Corrections): void {
    this.corrections = { ...this.corrections, ...changes };
    this.isCounting = true;
    const reread = this.ask('rereadList', this.corrections).then((read) => {
      if (reread !== this.#latestReread || !this.preview) return;
      this.isCounting = false;
      this.rereadProblem = read.ok ? undefined : read.problem;
      if (read.ok) this.preview = { ...read.value, name: this.preview.name };
    });
    this.#latestReread = reread;
  }

  async keep(name?: string): Promise<Result<ListSummary>> {
    // A correction made a moment ago belongs in what is kept.
    for (let awaited; awaited !== this.#latestReread;) await (awaited = this.#latestReread);
    if (this.rereadProblem) return refuseWith(this.rereadProblem);
    const kept = await this.ask('keepList', { name });
    if (!kept.ok) return kept;
    await this.lists.refresh();
    this.preview = undefined;
    if (this.#onKept) this.#onKept(kept.value);
    else this.lists.playHere(kept.value);
    return kept;
  }

  cancel(): void {
    void this.ask('cancelList');
    this.preview = undefined;
  }

  /** The value of a result. A failure is shown instead, with the offer of another list. */
  valueOrOffer<T>(result: Result<T> | null): T | undefined {
    if (result?.ok === false && !wasCancelled(result)) this.problem = result.problem;
    return result?.ok ? result.value : undefined;
  }

  openAnother(): Promise<void> {
    return this.open({ from: 'dialog' }, this.onDropped);
  }

  /** A list that waits in the preview counts as cancelled, so that a form under it stays open. */
  async #offer(preview: Preview, onKept?: OnKept): Promise<Result<unknown>> {
    this.#onKept = onKept;
    this.corrections = preview.corrections;
    [this.isCounting, this.rereadProblem] = [false, undefined];
    if (!preview.plain) {
      this.preview = preview;
      return cancelled();
    }
    if (preview.repeatsNotice && !preview.alreadyKept) this.notices.add(preview.repeatsNotice);
    return this.keep(preview.name);
  }

  async #load(source: Request<'openList'>): Promise<Result<Preview> | null> {
    this.#loads += 1;
    // The main process holds one list at a time, so the last preview is of no more use.
    this.preview = undefined;
    try {
      return await this.ask('openList', source);
    } finally {
      this.#loads -= 1;
      this.progress = undefined;
    }
  }
}

import type { Bridge, Request } from '../../shared/bridge/contract';
import { message, type Message } from '../../shared/messages/message';
import { cancelled, wasCancelled, type Result } from '../../shared/result';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import type { ListSummary, Preview, ReadOptions } from '../../shared/words/types';
import type { Ask } from './app.svelte';
import { Notices } from './notices.svelte';
import { KnownLists } from './word-lists.svelte';

export type OnKept = (list: ListSummary) => void;

/** A list on its way in, however it arrived: loading, then a preview if needed, then the family's lists. */
export class ListImport {
  /** How far a load has got, while one is running. */
  progress = $state<number>();
  preview = $state.raw<Preview>();
  problem = $state.raw<Message>();
  /** What a dropped file is for, while a panel wants it. */
  onDropped: OnKept | undefined;
  #onKept: OnKept | undefined;
  #loads = 0;
  #latestLoad: Promise<unknown> | undefined;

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
    const preview = this.valueOrOffer(await this.#load(this.ask('openList', source)));
    if (preview) await this.offer(preview, onKept);
  }

  /** For pasted text, whose dialog stays open with the reason if it is refused. */
  async paste(name: string, text: string): Promise<Result<Preview>> {
    return (await this.#load(this.ask('openList', { from: 'paste', name, text }))) ?? cancelled();
  }

  async offer(preview: Preview, onKept?: OnKept): Promise<void> {
    this.#onKept = onKept;
    if (!preview.plain && !preview.alreadyKept) {
      this.preview = preview;
      return;
    }
    if (preview.repeatsNotice && !preview.alreadyKept) this.notices.add(preview.repeatsNotice);
    this.valueOrOffer(await this.keep(preview.name));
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

  async reread(options: ReadOptions): Promise<Result<unknown>> {
    const preview = await this.#load(this.ask('rereadList', options));
    if (preview.ok) this.preview = preview.value;
    return preview;
  }

  async keep(name?: string): Promise<Result<ListSummary>> {
    // A correction made a moment ago belongs in what is kept.
    await this.#latestLoad;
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

  async #load<T>(loading: Promise<T>): Promise<T> {
    this.#loads += 1;
    this.#latestLoad = loading;
    try {
      return await loading;
    } finally {
      this.#loads -= 1;
      this.progress = undefined;
    }
  }
}

import type { Request } from '../../shared/bridge/contract';
import { refuse, type Result } from '../../shared/result';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import { CANCELLED } from '../../shared/words/types';
import type { ListSummary, Preview, ReadOptions } from '../../shared/words/types';
import { ask, on } from '../app/bridge';
import { notices } from '../app/notices.svelte';
import { library } from './library.svelte';
import { playHere } from './play-in';

export type OnKept = (list: ListSummary) => void;

/** A list on its way in, however it arrived: loading, then a preview if needed, then the library. */
class ListImport {
  /** How far a load has got, while one is running. */
  progress = $state<number>();
  preview = $state.raw<Preview>();
  problem = $state('');
  /** What a dropped file is for, while a panel wants it. */
  onDropped: OnKept | undefined;
  #onKept: OnKept = playHere;
  #loads = 0;
  #latestLoad: Promise<unknown> | undefined;

  constructor() {
    on('listProgress', (fraction) => {
      if (this.#loads > 0) this.progress = fraction;
    });
  }

  async open(source: Request<'openList'>, onKept: OnKept = playHere): Promise<void> {
    this.problem = '';
    const preview = this.valueOrOffer(await this.#load(ask('openList', source)));
    if (preview) await this.offer(preview, onKept);
  }

  /** For pasted text, whose dialog stays open with the reason if it is refused. */
  async paste(name: string, text: string): Promise<Result<Preview>> {
    return (await this.#load(ask('openList', { from: 'paste', name, text }))) ?? refuse(CANCELLED);
  }

  async offer(preview: Preview, onKept: OnKept): Promise<void> {
    this.#onKept = onKept;
    if (!preview.plain && !preview.alreadyKept) {
      this.preview = preview;
      return;
    }
    if (preview.repeatsNotice && !preview.alreadyKept) notices.add(preview.repeatsNotice);
    this.valueOrOffer(await this.keep(preview.name));
  }

  async drop(file: File): Promise<void> {
    // Checked here as well, so that a huge file is refused without first being read.
    if (file.size > MAX_FILE_MEGABYTES * MEGABYTE) {
      this.problem = `“${file.name}” is too large. A word list can be up to ${MAX_FILE_MEGABYTES} MB.`;
      return;
    }
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    if (bytes) await this.open({ from: 'drop', name: file.name, bytes }, this.onDropped);
    else this.problem = `“${file.name}” is a folder, or cannot be read. Drop a file of words.`;
  }

  async reread(options: ReadOptions): Promise<Result<unknown>> {
    const preview = await this.#load(ask('rereadList', options));
    if (preview.ok) this.preview = preview.value;
    return preview;
  }

  async keep(name?: string): Promise<Result<ListSummary>> {
    // A correction made a moment ago belongs in what is kept.
    await this.#latestLoad;
    const kept = await ask('keepList', { name });
    if (!kept.ok) return kept;
    await library.refresh();
    this.preview = undefined;
    this.#onKept(kept.value);
    return kept;
  }

  cancel(): void {
    void ask('cancelList');
    this.preview = undefined;
  }

  /** The value of a result. A failure is shown instead, with the offer of another list. */
  valueOrOffer<T>(result: Result<T> | null): T | undefined {
    if (result?.ok === false && result.problem !== CANCELLED) this.problem = result.problem;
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

export const listImport = new ListImport();

import { message, type Message } from '../../shared/base/message';
import { cancelled, refuseWith, wasCancelled, type Result } from '../../shared/base/result';
import type { Bridge, Keeping, Request } from '../../shared/bridge/contract';
import type { Corrections, Made } from '../../shared/reader/corrections';
import type { Preview } from '../../shared/reader/preview';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import type { ListSummary } from '../../shared/words/types';
import type { Ask } from './app.svelte';
import type { Notices } from './notices.svelte';
import type { KnownLists } from './word-lists.svelte';

export type OnKept = (list: ListSummary) => void;

/** What a form has said about a list before it is read. */
export interface Wanted {
  /** Without it, the list is played in the game that is open. */
  onkept?: OnKept;
  name?: string;
  /** Hears of a name that is typed in the preview, so that going back to the form keeps it. */
  onnamed?: (name: string) => void;
  language?: string;
  /** The command line named another game, which even a list saved from Spelling is then played in. */
  keepsGame?: boolean;
}

type Answers = Request<'keepList'>;

/** A list on its way in, however it arrived: loading, a preview and questions if needed, then the family's lists. */
export class ListImport {
  /** How far a load has got, while one is running. */
  progress = $state<number>();
  preview = $state.raw<Preview>();
  /** The preview shows these at once. Its count and its offer follow from the worker. */
  corrections = $state.raw<Corrections>({});
  isCounting = $state(false);
  /** Why the latest correction could not be read. */
  rereadProblem = $state.raw<Message>();
  question = $state.raw<Exclude<Keeping, { list: unknown }>>();
  problem = $state.raw<Message>();
  /** The command line named a list. No game is shown until it has come, so none can start without it. */
  isAwaited = $state(false);
  #dropTargets: (() => Wanted)[] = [];
  #wanted: Wanted = {};
  #answers: Answers = {};
  #loads = 0;
  #made: Made | undefined;
  #rereading: Promise<void> | undefined;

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

  /** Says what a dropped file is for, until the function that it gives is called. */
  takeDrops(wanted: () => Wanted): () => void {
    this.#dropTargets.push(wanted);
    return () => (this.#dropTargets = this.#dropTargets.filter((other) => other !== wanted));
  }

  async open(source: Request<'openList'>, wanted = this.#dropTargets.at(-1)?.()): Promise<void> {
    this.problem = undefined;
    try {
      this.valueOrOffer(await this.#bringIn(source, wanted));
    } finally {
      if (!this.preview && !this.question && this.#loads === 0) this.isAwaited = false;
    }
  }

  /** For pasted text, whose form stays open with the reason if it is refused. */
  paste(text: string, wanted: Wanted & { name: string }): Promise<Result<unknown>> {
    return this.#bringIn({ from: 'paste', name: wanted.name, text }, wanted);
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
    if (bytes) await this.open({ from: 'drop', name: file.name, bytes });
    else this.problem = message('lists.dropUnreadable', { name: file.name });
  }

  correct(changes: Corrections, made?: Made): void {
    this.corrections = { ...this.corrections, ...changes };
    this.#made = made;
    if (!this.isCounting) this.#rereading = this.#reread();
  }

  noteName(name: string): void {
    this.#wanted.onnamed?.(name);
  }

  /** A list that waits for an answer counts as cancelled, so that a form under it stays open. */
  keep(name = this.#wanted.name): Promise<Result<unknown>> {
    this.#answers = { name, language: this.preview ? undefined : this.#wanted.language };
    return this.#keep();
  }

  async answer(answers: Answers): Promise<void> {
    this.question = undefined;
    this.#answers = { ...this.#answers, ...answers };
    this.valueOrOffer(await this.#keep());
    if (this.problem) this.leaveQuestion();
  }

  /** Goes back to the preview, if there is one. */
  leaveQuestion(): void {
    if (this.preview) this.question = undefined;
    else this.cancel();
  }

  cancel(): void {
    void this.ask('cancelList');
    this.preview = this.question = undefined;
    this.isAwaited = false;
  }

  /** The value of a result. A failure is shown instead, with the offer of another list. */
  valueOrOffer<T>(result: Result<T> | null): T | undefined {
    if (result?.ok === false && !wasCancelled(result)) this.problem = result.problem;
    return result?.ok ? result.value : undefined;
  }

  async #bringIn(source: Request<'openList'>, wanted: Wanted = {}): Promise<Result<unknown>> {
    const read = (await this.#load(source)) ?? cancelled();
    if (!read.ok) return read;
    const preview = read.value;
    const toSpelling: OnKept = (list) => this.lists.takeToSpelling(list);
    this.#wanted = preview.handout && !wanted.keepsGame ? { onkept: toSpelling } : wanted;
    this.corrections = preview.corrections;
    this.rereadProblem = undefined;
    if (!preview.plain) {
      this.preview = { ...preview, name: this.#wanted.name ?? preview.name };
      if (this.#wanted.language) this.correct({ language: this.#wanted.language });
      return cancelled();
    }
    if (preview.repeatsNotice && !preview.alreadyKept) this.notices.add(preview.repeatsNotice);
    return this.keep();
  }

  async #load(source: Request<'openList'>): Promise<Result<Preview> | null> {
    this.#loads += 1;
    // The main process holds one list at a time, so the last preview is of no more use.
    this.preview = this.question = undefined;
    try {
      return await this.ask('openList', source);
    } finally {
      this.#loads -= 1;
      this.progress = undefined;
    }
  }

  /** Corrections that are made while a long list is being counted go together, once that is done. */
  async #reread(): Promise<void> {
    this.isCounting = true;
    try {
      for (let sent; sent !== this.corrections && this.preview;) {
        sent = this.corrections;
        const read = await this.ask('rereadList', { corrections: sent, made: this.#made });
        if (sent !== this.corrections || !this.preview) continue;
        this.rereadProblem = read.ok ? undefined : read.problem;
        if (read.ok) this.preview = { ...read.value, name: this.preview.name };
      }
    } finally {
      this.isCounting = false;
    }
  }

  async #keep(): Promise<Result<unknown>> {
    // A correction made a moment ago belongs in what is kept.
    await this.#rereading;
    if (this.rereadProblem) return refuseWith(this.rereadProblem);
    const kept = await this.ask('keepList', this.#answers);
    if (!kept.ok) return kept;
    if (!('list' in kept.value)) {
      this.question = kept.value;
      return cancelled();
    }
    await this.lists.refresh();
    this.preview = undefined;
    if (this.#wanted.onkept) this.#wanted.onkept(kept.value.list);
    else await this.lists.playHere(kept.value.list);
    this.isAwaited = false;
    return kept;
  }
}

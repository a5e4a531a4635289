import { basename } from 'node:path';
import { accept, cancelled, refuse, type Result } from '../../shared/base/result';
import type { Keeping } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import type { Corrections } from '../../shared/reader/corrections';
import type { Preview } from '../../shared/reader/preview';
import { checkListName } from '../../shared/words/list-names';
import type { OnProgress } from '../workers/run-job';
import type { Loaded, RunListJob } from './jobs';
import { keep, madeFrom, type KeepingAnswers } from './keeping';
import { checksumOf } from './list-file';
import { nameFromFile } from './names';
import type { Content } from './read-content';
import { cannotOpen, contentAt, withinSizeLimit } from './source-file';
import type { Turns } from './turns';

export type Incoming =
  { path: string } | { name: string; bytes: Uint8Array } | { name: string; text: string };

interface Opened {
  fileName: string;
  /** What the list is called, unless the parent says otherwise. */
  name: string;
  content: Content;
  /** Tells this file from another of the same name. */
  checksum: string;
  alreadyKept: boolean;
  corrections: Corrections;
}

const NOTHING_OPEN = refuse('lists.nothingOpen');

async function contentOf(incoming: Incoming): Promise<Result<Content>> {
  if ('path' in incoming) return contentAt(incoming.path);
  const bytes = withinSizeLimit('text' in incoming ? Buffer.from(incoming.text) : incoming.bytes);
  if (!bytes.ok) return bytes;
  return accept('text' in incoming ? { text: incoming.text } : { bytes: bytes.value });
}

/** Holds the one list that has been read but not yet kept. */
export class Importer {
  #pending: (Opened & Loaded) | undefined;
  /** The last preview that was corrected and not kept. Opening the same words carries on from it. */
  #abandoned: Pick<Opened, 'checksum' | 'corrections'> | undefined;
  #load = new AbortController();

  constructor(
    private readonly turns: Turns,
    private readonly runJob: RunListJob,
    private readonly t: Translator,
  ) {}

  async open(incoming: Incoming, onProgress?: OnProgress): Promise<Result<Preview>> {
    const signal = this.#restart();
    this.#pending = undefined;
    const fileName = 'path' in incoming ? basename(incoming.path) : incoming.name;
    const read = await contentOf(incoming);
    if (!read.ok) return signal.aborted ? cancelled() : cannotOpen(fileName, read.problem);
    const content = read.value;
    const checksum = checksumOf('bytes' in content ? content.bytes : Buffer.from(content.text));
    const abandoned = this.#abandoned?.checksum === checksum ? this.#abandoned : undefined;
    this.#abandoned = undefined;
    const known = await this.turns.read(async (store) => {
      const [twin] = await madeFrom(store, fileName, checksum);
      const readings = (await store.ownLists()).map(({ header }) => header.reading);
      const earlier = abandoned ?? readings.find((reading) => reading?.checksum === checksum);
      return {
        name: twin ? store.nameOf(twin.id) : nameFromFile(fileName, this.t),
        alreadyKept: twin !== undefined,
        corrections: earlier?.corrections ?? {},
      };
    });
    return this.#read({ fileName, content, checksum, ...known }, signal, onProgress);
  }

  async reread(corrections: Corrections): Promise<Result<Preview>> {
    if (!this.#pending) return NOTHING_OPEN;
    this.#abandoned = { checksum: this.#pending.checksum, corrections };
    return this.#read({ ...this.#pending, corrections }, this.#restart());
  }

  async keep(answers: KeepingAnswers = {}): Promise<Result<Keeping>> {
    const pending = this.#pending;
    if (!pending) return NOTHING_OPEN;
    const { packed, fileName: origin, checksum, corrections } = pending;
    if (!packed.ok) return packed;
    const name = checkListName(answers.name ?? pending.name);
    if (!name.ok) return name;
    const words = { name: name.value, packed: packed.value, origin };
    const kept = await this.turns.change((store) =>
      keep(store, { ...words, reading: { checksum, corrections } }, answers),
    );
    if (kept.ok && 'list' in kept.value && this.#pending === pending)
      this.#pending = this.#abandoned = undefined;
    return kept;
  }

  cancel(): void {
    this.#pending = undefined;
    this.#load.abort();
  }

  #restart(): AbortSignal {
    this.#load.abort();
    this.#load = new AbortController();
    return this.#load.signal;
  }

  async #read(
    opened: Opened,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Result<Preview>> {
    const { fileName, name, alreadyKept, content, corrections } = opened;
    onProgress?.(0);
    const loaded = await this.runJob(
      'load',
      { content, corrections, appLanguage: this.t.language },
      { signal, onProgress },
    );
    if (signal.aborted) return cancelled();
    if (!loaded.ok) return cannotOpen(fileName, loaded.problem);
    const { preview, packed } = loaded.value;
    const hasNoRows = preview.tables.every(({ size }) => size === 0);
    if (!packed.ok && hasNoRows && !this.#pending) return cannotOpen(fileName, packed.problem);
    this.#pending = { ...opened, preview, packed };
    onProgress?.(1);
    return accept({ ...preview, name, alreadyKept, corrections });
  }
}

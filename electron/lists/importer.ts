import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { accept, cancelled, refuse, type Result } from '../../shared/base/result';
import type { Corrections } from '../../shared/reader/corrections';
import type { OnProgress } from '../workers/run-job';
import type { Loaded, RunListJob } from './jobs';
import { checksumOf } from './list-file';
import type { Content } from './read-content';
import { cannotOpen, contentAt, withinSizeLimit } from './source-file';

export type Incoming =
  { path: string } | { name: string; bytes: Uint8Array } | { name: string; text: string };

interface Opened {
  fileName: string;
  content: Content;
  /** Tells this file from another of the same name. Pasted text has none. */
  checksum?: string;
  corrections: Corrections;
}

export type Import = Opened & Loaded;

interface Surroundings {
  runJob: RunListJob;
  appLanguage(): string;
  /** What the player put right when they last kept this file. */
  earlierCorrections(checksum: string): Promise<Corrections | undefined>;
}

export const NOTHING_OPEN = refuse('lists.nothingOpen');

async function contentOf(incoming: Incoming): Promise<Result<Content>> {
  if ('path' in incoming) return contentAt(incoming.path);
  const bytes = withinSizeLimit('text' in incoming ? Buffer.from(incoming.text) : incoming.bytes);
  if (!bytes.ok) return bytes;
  return accept('text' in incoming ? { text: incoming.text } : { bytes: bytes.value });
}

/** Holds the one list that has been read but not yet kept. */
export class Importer {
  #pending: Import | undefined;
  /** The last preview that was corrected and not kept. Opening the same words carries on from it. */
  #abandoned: Opened | undefined;
  #load = new AbortController();

  constructor(private readonly surroundings: Surroundings) {}

  get pending(): Import | undefined {
    return this.#pending;
  }

  async open(incoming: Incoming, onProgress?: OnProgress): Promise<Result<Import>> {
    const signal = this.#restart();
    this.#pending = undefined;
    const fileName = 'path' in incoming ? basename(incoming.path) : incoming.name;
    const read = await contentOf(incoming);
    if (!read.ok) return signal.aborted ? cancelled() : cannotOpen(fileName, read.problem);
    const content = read.value;
    const checksum = 'bytes' in content ? checksumOf(content.bytes) : undefined;
    const corrections = isDeepStrictEqual(this.#abandoned?.content, content)
      ? (this.#abandoned?.corrections ?? {})
      : (checksum && (await this.surroundings.earlierCorrections(checksum))) || {};
    this.#abandoned = undefined;
    return this.#read({ fileName, content, checksum, corrections }, signal, onProgress);
  }

  async reread(corrections: Corrections): Promise<Result<Import>> {
    if (!this.#pending) return NOTHING_OPEN;
    const { fileName, content } = this.#pending;
    this.#abandoned = { fileName, content, corrections };
    return this.#read({ ...this.#pending, corrections }, this.#restart());
  }

  cancel(): void {
    this.#pending = undefined;
    this.#load.abort();
  }

  forget(kept: Import): void {
    if (this.#pending === kept) this.#pending = this.#abandoned = undefined;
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
  ): Promise<Result<Import>> {
    const { fileName, content, corrections } = opened;
    const { runJob, appLanguage } = this.surroundings;
    onProgress?.(0);
    const loaded = await runJob(
      'load',
      { content, corrections, appLanguage: appLanguage() },
      { signal, onProgress },
    );
    if (signal.aborted) return cancelled();
    if (!loaded.ok) return cannotOpen(fileName, loaded.problem);
    const { preview, packed } = loaded.value;
    const hasNoRows = preview.tables.every(({ size }) => size === 0);
    if (!packed.ok && hasNoRows && !this.#pending) return cannotOpen(fileName, packed.problem);
    this.#pending = { ...opened, preview, packed };
    onProgress?.(1);
    return accept(this.#pending);
  }
}

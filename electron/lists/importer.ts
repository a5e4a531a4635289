import { basename } from 'node:path';
import { accept, cancelled, refuse, type Result } from '../../shared/result';
import type { ReadOptions } from '../../shared/words/types';
import type { OnProgress } from '../workers/run-job';
import type { Loaded, RunListJob } from './jobs';
import { cannotOpen, readSourceFile, withinSizeLimit } from './source-file';

export type Source =
  { path: string } | { name: string; bytes: Uint8Array } | { name: string; text: string };

export interface Import extends Loaded {
  fileName: string;
  bytes: Uint8Array;
  /** The options that the player set, as opposed to those guessed. */
  corrections: ReadOptions;
}

export const NOTHING_OPEN = refuse('lists.nothingOpen');

async function bytesOf(source: Source): Promise<Result<Uint8Array>> {
  if ('path' in source) return readSourceFile(source.path);
  return withinSizeLimit('text' in source ? Buffer.from(source.text) : source.bytes);
}

/** A form sends every option back. Only those changed count, so the rest are guessed afresh. */
function correctionsIn(sent: ReadOptions, { preview, corrections }: Import): ReadOptions {
  const newCells = sent.separator !== undefined && sent.separator !== preview.options.separator;
  const names = (Object.keys(sent) as (keyof ReadOptions)[]).filter((name) => {
    const stillHolds = name in corrections && (name === 'encoding' || !newCells);
    return sent[name] !== undefined && (stillHolds || sent[name] !== preview.options[name]);
  });
  return Object.fromEntries(names.map((name) => [name, sent[name]]));
}

/** Holds the one list that has been read but not yet kept. */
export class Importer {
  #pending: Import | undefined;
  #load = new AbortController();

  constructor(private readonly runJob: RunListJob) {}

  get pending(): Import | undefined {
    return this.#pending;
  }

  async open(source: Source, onProgress?: OnProgress): Promise<Result<Import>> {
    const signal = this.#restart();
    this.#pending = undefined;
    const fileName = 'path' in source ? basename(source.path) : source.name;
    const bytes = await bytesOf(source);
    if (signal.aborted) return cancelled();
    if (!bytes.ok) return cannotOpen(fileName, bytes.problem);
    return this.#read({ fileName, bytes: bytes.value, corrections: {} }, signal, onProgress);
  }

  async reread(options: ReadOptions, onProgress?: OnProgress): Promise<Result<Import>> {
    if (!this.#pending) return NOTHING_OPEN;
    const corrections = correctionsIn(options, this.#pending);
    return this.#read({ ...this.#pending, corrections }, this.#restart(), onProgress);
  }

  /** Stops a load under way, which leaves the last preview standing. With none, drops that. */
  cancel(): void {
    if (this.#load.signal.aborted) this.#pending = undefined;
    this.#load.abort();
  }

  forget(kept: Import): void {
    if (this.#pending === kept) this.#pending = undefined;
  }

  #restart(): AbortSignal {
    this.#load.abort();
    this.#load = new AbortController();
    return this.#load.signal;
  }

  async #read(
    { fileName, bytes, corrections }: Omit<Import, keyof Loaded>,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Result<Import>> {
    onProgress?.(0);
    const loaded = await this.runJob(
      'load',
      { bytes, options: corrections },
      { signal, onProgress },
    );
    if (signal.aborted) return cancelled();
    this.#load.abort();
    if (!loaded.ok) return cannotOpen(fileName, loaded.problem);
    const { preview, packed } = loaded.value;
    const nothingToCorrect = preview.skippedCount === 0 && preview.assumptions.length === 0;
    if (!packed.ok && nothingToCorrect && !this.#pending)
      return cannotOpen(fileName, packed.problem);
    this.#pending = { fileName, bytes, corrections, preview, packed };
    onProgress?.(1);
    return accept(this.#pending);
  }
}

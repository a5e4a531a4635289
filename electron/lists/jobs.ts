// The work that is too slow for the main process. It runs in worker.ts.
import { accept, type Result } from '../../shared/result';
import { MAX_PREVIEW_ENTRIES } from '../../shared/words/limits';
import { alphabetical } from '../../shared/words/reading/alphabetical';
import { readNotation, writeNotation } from '../../shared/words/reading/notation';
import type { Preview, ReadOptions } from '../../shared/words/types';
import type { OnProgress, RunJob } from '../workers/run-job';
import { contentsOf, measure, pack, PackedList } from './packed-list';
import { readBytes, type FileReading } from './read-bytes';

export interface Loaded {
  preview: Omit<Preview, 'name' | 'alreadyKept'>;
  /** Refused when the preview has a problem. */
  packed: Result<Uint8Array>;
}

function previewOf(reading: FileReading, packed: Result<Uint8Array>): Loaded['preview'] {
  const { list, report, options, columns } = reading;
  const { size = 0, categories = [] } = packed.ok ? measure(contentsOf(packed.value)) : {};
  return {
    plain: list.ok && report.assumptions.length === 0 && report.leftOutCount === 0,
    size,
    entries: list.ok ? list.value.entries.slice(0, MAX_PREVIEW_ENTRIES) : [],
    categories,
    skipped: report.skipped,
    skippedCount: report.skippedCount,
    repeatsNotice: report.repeatsNotice,
    assumptions: report.assumptions,
    problem: list.ok ? null : list.problem,
    options,
    columns,
  };
}

async function load(
  { bytes, options }: { bytes: Uint8Array; options: ReadOptions },
  onProgress: OnProgress,
): Promise<Result<Loaded>> {
  const reading = await readBytes(bytes, options, onProgress);
  if (!reading.ok) return reading;
  const { list } = reading.value;
  const packed = list.ok ? accept(pack(list.value)) : list;
  return accept({ preview: previewOf(reading.value, packed), packed });
}

async function fromText(text: string): Promise<Result<Uint8Array>> {
  const list = readNotation(text);
  return list.ok ? accept(pack(list.value)) : list;
}

async function toText({
  packed,
  howTo,
}: {
  packed: Uint8Array;
  howTo: string;
}): Promise<Result<string>> {
  const list = await PackedList.open(packed);
  const { turkish } = list.contents;
  const entries = alphabetical(list.entries(), turkish);
  return accept(writeNotation({ entries, turkish }, howTo));
}

export type ListJobs = {
  load: [input: Parameters<typeof load>[0], output: Loaded];
  fromText: [input: string, output: Uint8Array];
  toText: [input: Parameters<typeof toText>[0], output: string];
};

export type RunListJob = RunJob<ListJobs>;

export const LIST_JOBS = { load, fromText, toText };

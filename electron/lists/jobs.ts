// The work that is too slow for the main process. It runs in worker.ts.
import { accept, type Result } from '../../shared/base/result';
import type { Corrections } from '../../shared/reader/corrections';
import { readNotation, writeNotation } from '../../shared/reader/formats/notation';
import { previewOf } from '../../shared/reader/preview';
import type { OnProgress, RunJob } from '../workers/run-job';
import { pack, PackedList } from './packed-list';
import { readContent, type Content } from './read-content';

export interface Loaded {
  preview: ReturnType<typeof previewOf>;
  /** Refused when the preview has a problem. */
  packed: Result<Uint8Array>;
}

interface ToLoad {
  content: Content;
  corrections: Corrections;
  appLanguage: string;
}

async function load(
  { content, corrections, appLanguage }: ToLoad,
  onProgress: OnProgress,
): Promise<Result<Loaded>> {
  const reading = await readContent(content, corrections, appLanguage, onProgress);
  if (!reading.ok) return reading;
  const { list, report, encoding } = reading.value;
  const packed = list.ok ? accept(pack(list.value)) : list;
  return accept({ preview: { ...previewOf(reading.value, report), encoding }, packed });
}

async function fromText({
  text,
  language,
}: {
  text: string;
  language?: string;
}): Promise<Result<Uint8Array>> {
  const list = readNotation(text, language);
  return list.ok ? accept(pack(list.value)) : list;
}

async function toText({
  packed,
  howTo,
}: {
  packed: Uint8Array;
  howTo?: string;
}): Promise<Result<string>> {
  const list = await PackedList.open(packed);
  return accept(writeNotation({ ...list.contents, entries: list.entries() }, howTo));
}

export type ListJobs = {
  load: [input: ToLoad, output: Loaded];
  fromText: [input: Parameters<typeof fromText>[0], output: Uint8Array];
  toText: [input: Parameters<typeof toText>[0], output: string];
};

export type RunListJob = RunJob<ListJobs>;

export const LIST_JOBS = { load, fromText, toText };

// The work that is too slow for the main process. It runs in worker.ts.
import { accept, type Result } from '../../shared/base/result';
import type { Corrections } from '../../shared/reader/corrections';
import { readNotation, writeNotation } from '../../shared/reader/formats/notation';
import { previewOf } from '../../shared/reader/preview';
import { idOf, writtenOf } from '../../shared/words/types';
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

export interface ListText {
  text: string;
  /** The ids that the text cannot give, each with its word as it is written. */
  ids: [written: string, id: string][];
}

async function toTexts({
  lists,
  howTo,
}: {
  lists: Uint8Array[];
  howTo?: string;
}): Promise<Result<ListText[]>> {
  const texts = lists.map(async (packed): Promise<ListText> => {
    const list = await PackedList.open(packed);
    const entries = list.entries();
    return {
      text: writeNotation({ ...list.contents, entries }, howTo),
      ids: entries.filter(({ id }) => id).map((entry) => [writtenOf(entry), idOf(entry)]),
    };
  });
  return accept(await Promise.all(texts));
}

export type ListJobs = {
  load: [input: ToLoad, output: Loaded];
  fromText: [input: Parameters<typeof fromText>[0], output: Uint8Array];
  toTexts: [input: Parameters<typeof toTexts>[0], output: ListText[]];
};

export type RunListJob = RunJob<ListJobs>;

export const LIST_JOBS = { load, fromText, toTexts };

// The work that is too slow for the main process. It runs in worker.ts.
import { accept, refuse, type Result } from '../../shared/base/result';
import type { Request } from '../../shared/bridge/contract';
import type { Corrections } from '../../shared/reader/corrections';
import { readNotation, writeNotation } from '../../shared/reader/formats/notation';
import type { OnProgress, RunJob } from '../workers/run-job';
import { OpenFile, type Finished, type Shown, type ToOpen } from './open-file';
import { pack, PackedList } from './packed-list';

/** The file that this worker was started for. */
let file: OpenFile | undefined;

async function open(opened: ToOpen, onProgress: OnProgress): Promise<Result<Shown>> {
  const read = await OpenFile.read(opened, onProgress);
  if (!read.ok) return read;
  file = read.value;
  return file.show();
}

async function correct({ corrections, made }: Request<'rereadList'>): Promise<Result<Shown>> {
  return file?.correct(corrections, made) ?? refuse('lists.nothingOpen');
}

async function finish(corrections: Corrections): Promise<Result<Finished>> {
  return file?.finish(corrections) ?? refuse('lists.nothingOpen');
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
  open: [input: ToOpen, output: Shown];
  correct: [input: Request<'rereadList'>, output: Shown];
  finish: [input: Corrections, output: Finished];
  fromText: [input: Parameters<typeof fromText>[0], output: Uint8Array];
  toText: [input: Parameters<typeof toText>[0], output: string];
};

export type RunListJob = RunJob<ListJobs>;

export const LIST_JOBS = { open, correct, finish, fromText, toText };

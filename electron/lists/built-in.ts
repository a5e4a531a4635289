import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { accept, type Result } from '../../shared/result';
import { readNotation } from '../../shared/words/reading/notation';
import { pack } from './packed-list';
import type { RunJob } from './run-job';
import { cannotOpen, readSourceFile } from './source-file';

export interface BuiltInList {
  id: string;
  file: string;
  name: string;
}

export const BUILT_IN_LISTS: readonly BuiltInList[] = [
  { id: 'hangman', file: 'HANGMAN.LST', name: 'Hangman words' },
  { id: 'children', file: 'CHANGMAN.LST', name: "Children's words" },
  { id: 'spanish', file: 'SPANISH.LST', name: 'Español' },
  { id: 'french', file: 'FRENCH.LST', name: 'Français' },
  { id: 'german', file: 'GERMAN.LST', name: 'Deutsch' },
];

const MOST_BYTES_WITHOUT_A_WORKER = 256 * 1024;

export function isBuiltIn(id: string): boolean {
  return BUILT_IN_LISTS.some((list) => list.id === id);
}

async function packFile(path: string, runJob: RunJob): Promise<Result<Uint8Array>> {
  const file = await readSourceFile(path);
  if (!file.ok) return file;
  const bytes = file.value;
  if (bytes.length <= MOST_BYTES_WITHOUT_A_WORKER && isUtf8(bytes)) {
    const list = readNotation(new TextDecoder().decode(bytes));
    if (list.ok) return accept(pack(list.value));
  }
  // Someone has put a file of their own in its place, such as the DOS game's.
  const loaded = await runJob('load', { bytes, options: {} });
  return loaded.ok ? loaded.value.packed : loaded;
}

export async function readBuiltIn(
  folder: string,
  { file }: BuiltInList,
  runJob: RunJob,
): Promise<Result<Uint8Array>> {
  const packed = await packFile(join(folder, file), runJob);
  return packed.ok ? packed : cannotOpen(file, packed.problem);
}

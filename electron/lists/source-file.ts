import { readFile, stat } from 'node:fs/promises';
import type { Message } from '../../shared/base/message';
import { accept, refuse, refuseWith, type Result } from '../../shared/base/result';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import { causeOf } from '../storage/causes';
import type { Content } from './read-content';

const TOO_LARGE = refuse('unread.tooLarge', { most: MAX_FILE_MEGABYTES });

export function cannotOpen(name: string, cause: Message): Result<never> {
  return refuse('lists.cannotOpen', { name, cause });
}

export function withinSizeLimit(bytes: Uint8Array): Result<Uint8Array> {
  return bytes.length > MAX_FILE_MEGABYTES * MEGABYTE ? TOO_LARGE : accept(bytes);
}

async function readSourceFile(path: string): Promise<Result<Uint8Array>> {
  try {
    // Looked at before it is opened, since opening a pipe waits for a writer.
    const facts = await stat(path);
    if (facts.isDirectory()) return refuse('unread.folder');
    if (!facts.isFile()) return refuse('unread.device');
    if (facts.size > MAX_FILE_MEGABYTES * MEGABYTE) return TOO_LARGE;
    return withinSizeLimit(await readFile(path));
  } catch (error) {
    return refuseWith(causeOf(error));
  }
}

/** A file, and the .aff file beside it if it may be a spelling dictionary. */
export async function contentAt(path: string): Promise<Result<Content>> {
  const bytes = await readSourceFile(path);
  if (!bytes.ok) return bytes;
  const affixPath = path.replace(/\.dic$/, '.aff').replace(/\.DIC$/, '.AFF');
  const affixes = affixPath === path ? undefined : await readSourceFile(affixPath);
  return accept({ bytes: bytes.value, ...(affixes?.ok && { affixes: affixes.value }) });
}

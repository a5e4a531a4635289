import { readFile, stat } from 'node:fs/promises';
import { accept, refuse, type Result } from '../../shared/result';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import { causeOf } from '../storage/causes';

const TOO_LARGE = `It is larger than ${MAX_FILE_MEGABYTES} MB, which is the limit for a list.`;

export function cannotOpen(name: string, problem: string): Result<never> {
  return refuse(`“${name}” could not be opened. ${problem}`);
}

/** The cause of a failed file operation, as a sentence of its own. */
function sentenceFor(error: unknown): string {
  const cause = causeOf(error);
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

export function withinSizeLimit(bytes: Uint8Array): Result<Uint8Array> {
  return bytes.length > MAX_FILE_MEGABYTES * MEGABYTE ? refuse(TOO_LARGE) : accept(bytes);
}

export async function readSourceFile(path: string): Promise<Result<Uint8Array>> {
  try {
    // Looked at before it is opened, since opening a pipe waits for a writer.
    const facts = await stat(path);
    if (facts.isDirectory()) return refuse('It is a folder, and a list must be a file.');
    if (!facts.isFile()) return refuse('It is a device or a pipe, and a list must be a file.');
    if (facts.size > MAX_FILE_MEGABYTES * MEGABYTE) return refuse(TOO_LARGE);
    return withinSizeLimit(await readFile(path));
  } catch (error) {
    return refuse(sentenceFor(error));
  }
}

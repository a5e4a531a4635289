import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { message } from '../../shared/base/message';
import { accept, type Result } from '../../shared/base/result';
import { BUILT_IN_LISTS } from '../../shared/words/built-in';
import { cannotSave, causeOf } from '../storage/causes';
import { PATIENTLY_MS, writeAtomically } from '../storage/files';

/** Follows links, and ignores case as the disks of Windows and macOS do. */
async function trueName(path: string): Promise<string> {
  const folder = await realpath(dirname(path)).catch(() => resolve(dirname(path)));
  return (await realpath(path).catch(() => join(folder, basename(path)))).toLowerCase();
}

export async function writeExport(
  path: string,
  text: string,
  builtInFolder: string,
): Promise<Result<void>> {
  const builtIn = await Promise.all(
    BUILT_IN_LISTS.map(({ file }) => trueName(join(builtInFolder, file))),
  );
  if (builtIn.includes(await trueName(path)))
    return cannotSave(basename(path), message('cause.builtIn'));
  try {
    writeAtomically(path, text, { patienceMs: PATIENTLY_MS });
    return accept(undefined);
  } catch (error) {
    return cannotSave(basename(path), causeOf(error));
  }
}

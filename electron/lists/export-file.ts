import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { accept, refuse, type Result } from '../../shared/result';
import { causeOf } from '../storage/causes';
import { writeAtomically } from '../storage/files';
import { BUILT_IN_LISTS } from './built-in';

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
  const failed = `“${basename(path)}” could not be saved, because`;
  const builtIn = await Promise.all(
    BUILT_IN_LISTS.map(({ file }) => trueName(join(builtInFolder, file))),
  );
  if (builtIn.includes(await trueName(path))) return refuse(`${failed} it is a built-in list.`);
  try {
    writeAtomically(path, text);
    return accept(undefined);
  } catch (error) {
    return refuse(`${failed} ${causeOf(error)}.`);
  }
}

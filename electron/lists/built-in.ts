import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { accept, type Result } from '../../shared/base/result';
import { languageIn } from '../../shared/languages/locales';
import type { BuiltInList } from '../../shared/words/built-in';
import { strangersTo } from '../../shared/words/languages';

import { readNotation } from '../../shared/reader/formats/notation';
import type { RunListJob } from './jobs';
import { pack } from './packed-list';
import { cannotOpen, readSourceFile } from './source-file';

const MOST_BYTES_WITHOUT_A_WORKER = 256 * 1024;

async function packFile(
  path: string,
  language: string,
  runJob: RunListJob,
): Promise<Result<Uint8Array>> {
  const file = await readSourceFile(path);
  if (!file.ok) return file;
  const bytes = file.value;
  if (bytes.length <= MOST_BYTES_WITHOUT_A_WORKER && isUtf8(bytes)) {
    const list = readNotation(new TextDecoder().decode(bytes), language);
    const letters = list.ok ? list.value.letters : [];
    if (list.ok && strangersTo(language, letters).length < letters.length / 2)
      return accept(pack(list.value));
  }
  // Someone has put a file of their own in its place, such as the DOS game's.
  const loaded = await runJob('load', {
    content: { bytes },
    corrections: {},
    appLanguage: language,
  });
  return loaded.ok ? loaded.value.packed : loaded;
}

export async function readBuiltIn(
  folder: string,
  { file, locale }: BuiltInList,
  runJob: RunListJob,
): Promise<Result<Uint8Array>> {
  const packed = await packFile(join(folder, file), languageIn(locale), runJob);
  return packed.ok ? packed : cannotOpen(file, packed.problem);
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, refuseWith, type Result } from '../../shared/base/result';
import { languageIn } from '../../shared/languages/locales';
import { readNotation } from '../../shared/reader/formats/notation';
import type { BuiltInList } from '../../shared/words/built-in';
import { causeOf } from '../storage/causes';
import { pack } from './packed-list';
import { cannotOpen } from './source-file';

export async function readBuiltIn(
  folder: string,
  { file, locale }: BuiltInList,
): Promise<Result<Uint8Array>> {
  const list = await readFile(join(folder, file), 'utf8').then(
    (text) => readNotation(text, languageIn(locale)),
    (error: unknown) => refuseWith(causeOf(error)),
  );
  return list.ok ? accept(pack(list.value)) : cannotOpen(file, list.problem);
}

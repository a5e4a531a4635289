import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, refuseWith, type Result } from '../../shared/base/result';
import { languageIn } from '../../shared/languages/locales';
import { readNotation } from '../../shared/reader/formats/notation';
import type { BuiltInList } from '../../shared/words/built-in';
import { inTens, rulesIn } from '../../shared/words/course';
import { causeOf } from '../storage/causes';
import { pack } from './packed-list';
import { cannotOpen } from './source-file';

export interface BuiltInWords {
  packed: Uint8Array;
  /** By category, in a course. */
  rules: Map<string, string>;
}

export async function readBuiltIn(
  folder: string,
  { file, locale, isCourse }: BuiltInList,
): Promise<Result<BuiltInWords>> {
  const text = await readFile(join(folder, file), 'utf8').then(accept, (error: unknown) =>
    refuseWith(causeOf(error)),
  );
  if (!text.ok) return cannotOpen(file, text.problem);
  const list = readNotation(text.value, languageIn(locale));
  if (!list.ok) return cannotOpen(file, list.problem);
  const rules = rulesIn(text.value);
  const entries =
    isCourse && rules.size === 0 ? inTens(text.value, list.value.entries) : list.value.entries;
  return accept({ packed: pack({ ...list.value, entries }), rules });
}

import { parse } from 'node:path';
import { shortened } from '../../shared/base/text';
import type { Translator } from '../../shared/messages/translator';
import { MAX_NAME_LENGTH } from '../../shared/words/limits';
import { tidy } from '../../shared/words/spelling';

export function nameFromFile(fileName: string, t: Translator): string {
  const { name, ext, base } = parse(fileName);
  const stem = /^\.[a-z][a-z\d]{0,7}$/i.test(ext) ? name : base;
  return shortened(tidy(stem), MAX_NAME_LENGTH) || t('lists.unnamed');
}

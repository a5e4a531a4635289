import { accept, refuse, type Result } from '../base/result';
import type { Translator } from '../messages/translator';
import { builtInList, builtInName } from './built-in';
import { MAX_NAME_LENGTH } from './limits';
import { tidy } from './spelling';
import type { ListLabel } from './types';

export function listName({ id, name }: ListLabel, t: Translator): string {
  const builtIn = builtInList(id);
  return t.text(builtIn ? builtInName(builtIn, t.locale) : name);
}

export function checkListName(typed: string): Result<string> {
  const name = tidy(typed);
  if (name === '') return refuse('lists.needsName');
  if (name.length <= MAX_NAME_LENGTH) return accept(name);
  return refuse('lists.nameTooLong', { most: MAX_NAME_LENGTH });
}

import { message, type Showable } from '../messages/message';
import { accept, refuse, type Result } from '../result';
import { MAX_NAME_LENGTH } from './limits';
import { tidy } from './spelling';
import type { DrawnWord, ListLabel } from './types';

export const BUILT_IN_LIST_IDS = ['hangman', 'children', 'spanish', 'french', 'german'] as const;
export type BuiltInListId = (typeof BUILT_IN_LIST_IDS)[number];

export function isBuiltIn(id: string | null): id is BuiltInListId {
  return BUILT_IN_LIST_IDS.some((builtIn) => builtIn === id);
}

export function listName({ id, name }: ListLabel): Showable {
  return isBuiltIn(id) ? message(`builtIn.${id}`) : (name ?? '');
}

export const BUILT_IN_LANGUAGES: Record<BuiltInListId, string> = {
  hangman: 'en',
  children: 'en',
  spanish: 'es',
  french: 'fr',
  german: 'de',
};

/** Undefined for a list that has no language. */
export function languageOf({ alphabet, list: { id } }: DrawnWord): string | undefined {
  return alphabet.language ?? (isBuiltIn(id) ? BUILT_IN_LANGUAGES[id] : undefined);
}

export function checkListName(typed: string): Result<string> {
  const name = tidy(typed);
  if (name === '') return refuse('lists.needsName');
  if (name.length <= MAX_NAME_LENGTH) return accept(name);
  return refuse('lists.nameTooLong', { most: MAX_NAME_LENGTH });
}

import { message, type Showable } from '../messages/message';
import type { DrawnWord, ListLabel } from './types';

export const BUILT_IN_LIST_IDS = ['hangman', 'children', 'spanish', 'french', 'german'] as const;
export type BuiltInListId = (typeof BUILT_IN_LIST_IDS)[number];

export function isBuiltIn(id: string | null): id is BuiltInListId {
  return BUILT_IN_LIST_IDS.some((builtIn) => builtIn === id);
}

export function listName({ id, name }: ListLabel): Showable {
  return isBuiltIn(id) ? message(`builtIn.${id}`) : (name ?? '');
}

const LANGUAGES: Record<BuiltInListId, string> = {
  hangman: 'en',
  children: 'en',
  spanish: 'es',
  french: 'fr',
  german: 'de',
};

/** Undefined for a family's own list. */
export function languageOf({ list: { id } }: DrawnWord): string | undefined {
  return isBuiltIn(id) ? LANGUAGES[id] : undefined;
}

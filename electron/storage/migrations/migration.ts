/** The kinds of stored document. A backup holds several of the others. */
export type DocumentKind =
  | 'settings'
  | 'window'
  | 'roster'
  | 'games'
  | 'matches'
  | 'historyEntry'
  /** All the entries of one player. */
  | 'history'
  | 'topTen'
  | 'listIndex'
  | 'drafts'
  | 'listHeader'
  /** The bytes after a list's header. */
  | 'listWords'
  | 'backup';

export type Fields = Record<string, unknown>;
export type Migrate = (content: unknown) => unknown;

/** One of the family's lists, as versions 1 and 2 had it. */
export interface OldList {
  id: string;
  name: string;
  language: string;
  /** As they were written. */
  words: string[];
  /** From a word that it once had to the word that it has now, both in upper case. */
  renames: [before: string, after: string][];
}

/** The other documents that a step may need. A file that is read on its own has none of them. */
export interface OldFamily {
  lists: readonly OldList[];
  roster?: unknown;
  settings?: unknown;
}

/** From one format version to the next. A kind that did not change is left out. */
export type Migration = Partial<
  Record<DocumentKind, (content: unknown, family: OldFamily) => unknown>
>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function onFields(change: (fields: Fields) => unknown): Migrate {
  return (content) => (isFields(content) ? change(content) : content);
}

export function onItems(change: Migrate): Migrate {
  return (content) => (Array.isArray(content) ? content.map(change) : content);
}

/** Migrates the fields that are named, and keeps the rest. */
export function inFields(changes: Record<string, Migrate>): Migrate {
  return onFields((fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        name,
        Object.hasOwn(changes, name) ? changes[name]?.(value) : value,
      ]),
    ),
  );
}

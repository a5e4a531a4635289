/** The kinds of stored document. A backup holds several of the others. */
export type DocumentKind =
  | 'settings'
  | 'window'
  | 'roster'
  | 'games'
  | 'historyEntry'
  | 'topTen'
  | 'listIndex'
  | 'drafts'
  | 'listHeader'
  | 'backup';

export type Fields = Record<string, unknown>;
export type Migrate = (content: unknown) => unknown;

/** From one format version to the next. A kind that did not change is left out. */
export type Migration = Partial<Record<DocumentKind, Migrate>>;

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

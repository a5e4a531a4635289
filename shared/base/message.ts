import type { LinesId, ParameterNames } from './message-ids.generated';

export type MessageId = keyof ParameterNames;

/** Names a set of lines to choose from, such as the Heckler's remarks on a miss. */
export type { LinesId };

export type Catalogue = Record<MessageId, string> & Record<LinesId, readonly string[]>;

/** Something to say, as plain data. It is put into a language only where it is shown. */
export interface Message {
  id: MessageId;
  values?: Record<string, Value>;
}

/** A message, or a player's own text, which is shown as it is. */
export type Showable = Message | string;

/** An array is shown as "a, b and c". */
export type Value = Showable | number | readonly Showable[];

/** Read from the English text, so the type checker finds a parameter that is missing. */
export type ValuesFor<Id extends MessageId> = [ParameterNames[Id]] extends [never]
  ? []
  : [values: Record<ParameterNames[Id], Value>];

export function message<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): Message {
  return values ? { id, values } : { id };
}

/** Whole sentences, one after another. */
export function sentences(first: Message, ...others: (Message | undefined)[]): Message {
  return others.reduce<Message>(
    (before, next) => (next ? message('common.sentences', { before, next }) : before),
    first,
  );
}

export function isSameMessage(one: Message, other: Message): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Shortens a list to "a, b, c and 4 more". */
export function firstFew(items: readonly Showable[], most = 3): Showable[] {
  const count = items.length - most;
  return count > 0 ? [...items.slice(0, most), message('common.more', { count })] : [...items];
}

import { join } from 'node:path';
import * as v from 'valibot';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import { jsonFormat } from '../storage/formats';

const IndexSchema = v.object({
  names: v.record(ListIdSchema, NameSchema),
  separateAccents: v.array(ListIdSchema),
  /** Deleted, but kept for an undo until the app next starts. */
  removed: v.array(ListIdSchema),
});

/** The small things that change without the words changing. Losing it loses no list. */
export type ListIndex = v.InferOutput<typeof IndexSchema>;

export function emptyIndex(): ListIndex {
  return { names: {}, separateAccents: [], removed: [] };
}

export const INDEX_FORMAT = jsonFormat({
  kind: 'listIndex',
  schema: IndexSchema,
  empty: emptyIndex,
});

export function indexPath(folder: string): string {
  return join(folder, 'index.json');
}

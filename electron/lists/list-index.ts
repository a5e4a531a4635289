import { join } from 'node:path';
import * as v from 'valibot';
import { TimeSchema } from '../../shared/base/schemas';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import { jsonFormat } from '../storage/formats';

const IndexSchema = v.object({
  names: v.record(ListIdSchema, NameSchema),
  separateAccents: v.array(ListIdSchema),
  /** What a parent said of a list whose every word begins with a capital. */
  capitalsCount: v.record(ListIdSchema, v.boolean()),
  /** When each deleted list was deleted. It is kept until someone deletes it for good. */
  removed: v.record(ListIdSchema, TimeSchema),
});

/** The small things that change without the words changing. Losing it loses no list. */
export type ListIndex = v.InferOutput<typeof IndexSchema>;

function emptyIndex(): ListIndex {
  return { names: {}, separateAccents: [], capitalsCount: {}, removed: {} };
}

export const INDEX_FORMAT = jsonFormat({
  kind: 'listIndex',
  schema: IndexSchema,
  empty: emptyIndex,
});

export function indexPath(folder: string): string {
  return join(folder, 'index.json');
}

export function without<T>(byId: Record<string, T>, id: string): Record<string, T> {
  return Object.fromEntries(Object.entries(byId).filter(([other]) => other !== id));
}

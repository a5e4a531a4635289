import { join } from 'node:path';
import * as v from 'valibot';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import type { FileFormat } from '../storage/stored-file';

const IndexSchema = v.object({
  names: v.record(ListIdSchema, NameSchema),
  separateAccents: v.array(ListIdSchema),
  /** Deleted, but kept for an undo until the app next starts. */
  removed: v.array(ListIdSchema),
});

/** The small things that change without the words changing. Losing it loses no list. */
export type ListIndex = v.InferOutput<typeof IndexSchema>;

export const INDEX_FORMAT: FileFormat<ListIndex> = {
  holds: 'the settings of your word lists',
  schema: IndexSchema,
  empty: () => ({ names: {}, separateAccents: [], removed: [] }),
};

export function indexPath(folder: string): string {
  return join(folder, 'index.json');
}

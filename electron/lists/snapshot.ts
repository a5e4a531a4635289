import * as v from 'valibot';
import { accept, refuseWith, type Result } from '../../shared/base/result';
import { orElse, TimeSchema } from '../../shared/base/schemas';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import { idOfFile, PROVENANCE, RenamesSchema } from './list-file';
import { ListStore } from './list-store';

const SnapshotList = v.object({
  id: v.pipe(
    ListIdSchema,
    v.check((id) => idOfFile(`${id}.words`) === id),
  ),
  name: orElse(NameSchema, '?'),
  ...PROVENANCE,
  renames: RenamesSchema,
  removedAt: v.optional(TimeSchema),
  /** As it is exported. */
  text: v.string(),
});

/** The family's own lists, as a backup holds them. */
export const ListsSnapshotSchema = v.object({
  lists: v.array(SnapshotList),
  /** The ids of the lists, built-in ones included, whose accented letters are separate keys. */
  separateAccents: v.array(ListIdSchema),
});

export type ListsSnapshot = v.InferOutput<typeof ListsSnapshotSchema>;

export async function takeSnapshot(store: ListStore): Promise<Result<ListsSnapshot>> {
  const own = await store.storedLists();
  if (store.problem) return refuseWith(store.problem);
  const lists: ListsSnapshot['lists'] = [];
  for (const { id, header, packed } of own) {
    const text = await store.textOf(packed, true);
    if (!text.ok) return text;
    const { origin, reading, renames } = header;
    const removedAt = store.index.removed[id];
    lists.push({
      id,
      name: store.nameOf(id),
      origin,
      reading,
      renames,
      removedAt,
      text: text.value,
    });
  }
  return accept({ lists, separateAccents: store.index.separateAccents });
}

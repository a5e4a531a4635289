import * as v from 'valibot';
import { accept, refuseWith, type Result } from '../../shared/result';
import { orElse } from '../../shared/schemas';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import { idOfFile } from './list-file';
import { ListStore } from './list-store';

const SnapshotList = v.object({
  id: v.pipe(
    ListIdSchema,
    v.check((id) => idOfFile(`${id}.words`) === id),
  ),
  name: orElse(NameSchema, '?'),
  origin: v.optional(v.string()),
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
  const own = await store.ownLists();
  if (store.problem) return refuseWith(store.problem);
  const lists: ListsSnapshot['lists'] = [];
  for (const { id, header } of own) {
    const text = await store.text(id);
    if (!text.ok) return text;
    lists.push({ id, name: store.nameOf(id), origin: header.origin, text: text.value });
  }
  return accept({ lists, separateAccents: store.index.separateAccents });
}

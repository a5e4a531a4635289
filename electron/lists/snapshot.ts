import * as v from 'valibot';
import { accept, refuseWith, type Result } from '../../shared/base/result';
import { orElse, TimeSchema } from '../../shared/base/schemas';
import {
  ListEditsSchema,
  WordIdSchema,
  ListIdSchema,
  NameSchema,
} from '../../shared/words/schemas';
import { idOfFile, PROVENANCE } from './list-file';
import { ListStore } from './list-store';

const SnapshotList = v.object({
  id: v.pipe(
    ListIdSchema,
    v.check((id) => idOfFile(`${id}.words`) === id),
  ),
  name: orElse(NameSchema, '?'),
  ...PROVENANCE,
  edits: v.optional(ListEditsSchema),
  capitalsCount: v.optional(v.boolean()),
  removedAt: v.optional(TimeSchema),
  /** As it is exported. */
  text: v.string(),
  ids: orElse(v.array(v.tuple([v.string(), WordIdSchema])), []),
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
  const texts = await store.textsOf(
    own.map(({ packed }) => packed),
    true,
  );
  if (!texts.ok) return texts;
  const { removed, separateAccents, capitalsCount } = store.index;
  const lists = own.map(({ id, header: { origin, reading, edits } }, place) => {
    const { text = '', ids = [] } = texts.value[place] ?? {};
    return {
      id,
      name: store.nameOf(id),
      origin,
      reading,
      edits,
      capitalsCount: capitalsCount[id],
      removedAt: removed[id],
      text,
      ids,
    };
  });
  return accept({ lists, separateAccents });
}

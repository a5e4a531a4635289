import * as v from 'valibot';
import { accept, refuseWith, type Result } from '../../shared/base/result';
import { orElse, TimeSchema } from '../../shared/base/schemas';
import { writeNotation } from '../../shared/reader/formats/notation';
import {
  ListEditsSchema,
  WordIdSchema,
  ListIdSchema,
  NameSchema,
} from '../../shared/words/schemas';
import { idOf, writtenOf } from '../../shared/words/types';
import type { OnProgress } from '../workers/run-job';
import { idOfFile, PROVENANCE } from './list-file';
import type { ListStore } from './list-store';
import { PackedList } from './packed-list';

const PROGRESS_STEPS = 50;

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
  /** The ids that the text cannot give, each with its word as it is written. */
  ids: orElse(v.array(v.tuple([v.string(), WordIdSchema])), []),
});

/** The family's own lists, as a backup holds them. */
export const ListsSnapshotSchema = v.object({
  lists: v.array(SnapshotList),
  /** The ids of the lists, built-in ones included, whose accented letters are separate keys. */
  separateAccents: v.array(ListIdSchema),
});

export type ListsSnapshot = v.InferOutput<typeof ListsSnapshotSchema>;

type List = ListsSnapshot['lists'][number];

/** A snapshot before the slow part, which is writing out the words. */
export interface PackedLists extends Omit<ListsSnapshot, 'lists'> {
  lists: (Omit<List, 'text' | 'ids'> & { packed: Uint8Array })[];
  howTo: string;
}

export async function takeSnapshot(store: ListStore): Promise<Result<PackedLists>> {
  const own = await store.storedLists();
  if (store.problem) return refuseWith(store.problem);
  const { removed, separateAccents, capitalsCount } = store.index;
  const lists = own.map(({ id, packed, header: { origin, reading, edits } }) => ({
    id,
    name: store.nameOf(id),
    origin,
    reading,
    edits,
    capitalsCount: capitalsCount[id],
    removedAt: removed[id],
    packed,
  }));
  return accept({ lists, separateAccents, howTo: store.howTo });
}

/** Too slow for the main process. */
export async function inWriting(
  { lists, howTo, ...rest }: PackedLists,
  onProgress?: OnProgress,
): Promise<ListsSnapshot> {
  const written: List[] = [];
  const step = Math.ceil(lists.length / PROGRESS_STEPS);
  for (const { packed, ...details } of lists) {
    const list = await PackedList.open(packed);
    const entries = list.entries();
    written.push({
      ...details,
      text: writeNotation({ ...list.contents, entries }, howTo),
      ids: entries.filter(({ id }) => id).map((entry) => [writtenOf(entry), idOf(entry)]),
    });
    if (written.length % step === 0) onProgress?.(written.length / lists.length);
  }
  return { ...rest, lists: written };
}

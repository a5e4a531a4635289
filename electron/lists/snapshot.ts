import * as v from 'valibot';
import { accept, refuse, type Result } from '../../shared/result';
import { readNotation } from '../../shared/words/reading/notation';
import { ListIdSchema, NameSchema } from '../../shared/words/schemas';
import { writeWithCopy } from '../storage/files';
import { writeVersioned } from '../storage/versioned';
import { bytesOf, checksumNow, idOfFile, listPath, listsFolder } from './list-file';
import { INDEX_FORMAT, indexPath } from './list-index';
import { pack } from './packed-list';
import type { RunJob } from './run-job';
import type { Shelf } from './shelf';

const SnapshotList = v.object({
  id: v.pipe(
    ListIdSchema,
    v.check((id) => idOfFile(`${id}.words`) === id, 'That is not the id of an own list.'),
  ),
  name: NameSchema,
  origin: v.optional(v.string()),
  /** As it is exported. */
  text: v.pipe(
    v.string(),
    v.check((text) => readNotation(text).ok, 'A word list has lines that cannot be played.'),
  ),
});

export const ListsSnapshotSchema = v.object({
  lists: v.pipe(
    v.array(SnapshotList),
    v.check(
      (lists) => new Set(lists.map(({ id }) => id)).size === lists.length,
      'Two word lists have the same id.',
    ),
  ),
  /** The ids of the lists, built-in ones included, whose accented letters are separate keys. */
  separateAccents: v.array(ListIdSchema),
});

export type ListsSnapshot = v.InferOutput<typeof ListsSnapshotSchema>;

/** Refuses rather than leave out a list that is there but cannot be read. */
export async function takeSnapshot(shelf: Shelf, runJob: RunJob): Promise<Result<ListsSnapshot>> {
  const own = await shelf.ownLists();
  if (shelf.problem) return refuse(shelf.problem);
  const lists: ListsSnapshot['lists'] = [];
  for (const { id, header } of own) {
    const packed = await shelf.packed(id);
    const text = packed.ok ? await runJob('toText', packed.value) : packed;
    if (!text.ok) return text;
    lists.push({ id, name: shelf.nameOf(id), origin: header.origin, text: text.value });
  }
  return accept({ lists, separateAccents: shelf.index.separateAccents });
}

/** Fills a new data folder with the lists of a backup. Throws when it cannot. */
export function writeSnapshot(dataFolder: string, { lists, separateAccents }: ListsSnapshot): void {
  const folder = listsFolder(dataFolder);
  for (const { id, name, origin, text } of lists) {
    const list = readNotation(text);
    if (!list.ok) throw new Error(`“${name}” cannot be restored. ${list.problem}`);
    const packed = pack(list.value);
    const header = { name, origin, checksum: checksumNow(packed) };
    writeWithCopy(listPath(folder, id), bytesOf({ header, packed }));
  }
  writeVersioned(indexPath(folder), { ...INDEX_FORMAT.empty(), separateAccents });
}

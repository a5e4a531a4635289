// Gives a list other words, from the editor or from a file, without losing what was played on it.
import { afterEdit, changesIn, type Change } from '../../shared/words/edits';
import { capitalsFor, capitalsOf } from '../../shared/words/marking';
import { writtenOf } from '../../shared/words/types';
import type { Provenance } from './list-file';
import type { ListStore } from './list-store';
import { contentsOf, editableEntries, pack } from './packed-list';

export interface NewWords extends Provenance {
  name: string;
  packed: Uint8Array;
}

export type WasTried = (wordId: string) => boolean;

export interface Answers {
  /** Gives a test of whether anyone has tried or recorded a word of this list. */
  triedIn?: (listId: string) => WasTried;
  /** The ids of the changed words that the parent says are corrections. */
  corrected?: string[];
}

export async function provenanceOf(store: ListStore, id: string): Promise<Provenance> {
  const { origin, reading } = (await store.ownLists()).find((list) => list.id === id)?.header ?? {};
  return { origin, reading };
}

/**
 * Each word keeps its id. Until the parent has answered, a change to words that have been tried is
 * not saved, and comes back as questions.
 */
export async function rewrite(
  store: ListStore,
  id: string,
  { name, packed, ...provenance }: NewWords,
  { triedIn, corrected }: Answers = {},
): Promise<Change[]> {
  const [old, edits] = [await store.packed(id), store.editsOf(id)];
  const before = old.ok && (await editableEntries(old.value));
  const after = await editableEntries(packed);
  // A list too long for the editor has no ids to carry.
  if (!before || !after) {
    await store.put(id, name, packed, { ...provenance, edits });
    return [];
  }
  let wasTried: WasTried | undefined;
  const changes = changesIn(before, after, (word) => (wasTried ??= triedIn?.(id))?.(word) ?? false);
  if (changes.length > 0 && !corrected) return changes;
  const { language, letters } = contentsOf(packed);
  const capitals = capitalsOf(after, language, store.index.capitalsCount[id]);
  const carried = afterEdit(
    { entries: before, edits },
    after,
    changes.filter((change) => corrected?.includes(change.id)),
    (entry) => ({
      written: writtenOf(entry),
      language,
      capitals: capitalsFor(entry, after, capitals),
    }),
  );
  const withIds = pack({ entries: carried.entries, language, letters });
  await store.put(id, name, withIds, { ...provenance, edits: carried.edits });
  return [];
}

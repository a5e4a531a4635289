import { afterEdit, changesIn, type Change, type ListEdits } from '../../shared/words/edits';
import { capitalsFor, capitalsOf } from '../../shared/words/marking';
import { writtenOf } from '../../shared/words/types';
import type { ListStore } from './list-store';
import { contentsOf, editableEntries, pack } from './packed-list';

/** The changes to words that have been tried, of which a parent has to say whether they are corrections. */
export async function changesTo(
  store: ListStore,
  id: string,
  edited: Uint8Array,
  wasTried: (wordId: string) => boolean,
): Promise<Change[]> {
  const packed = await store.packed(id);
  const [before, after] = [
    packed.ok && (await editableEntries(packed.value)),
    await editableEntries(edited),
  ];
  return before && after ? changesIn(before, after, wasTried) : [];
}

/** A list's new words, with the ids that they had before. A list too long for the editor has none to carry. */
export async function withIdsCarried(
  store: ListStore,
  id: string,
  edited: Uint8Array,
  corrections: readonly Change[],
): Promise<{ packed: Uint8Array; edits: ListEdits }> {
  const [old, edits] = [await store.packed(id), store.editsOf(id)];
  const [before, after] = [
    old.ok && (await editableEntries(old.value)),
    await editableEntries(edited),
  ];
  if (!before || !after) return { packed: edited, edits };
  const { language, letters } = contentsOf(edited);
  const capitals = capitalsOf(after, language, store.index.capitalsCount[id]);
  const carried = afterEdit({ entries: before, edits }, after, corrections, (entry) => ({
    written: writtenOf(entry),
    language,
    capitals: capitalsFor(entry, after, capitals),
  }));
  return { packed: pack({ entries: carried.entries, language, letters }), edits: carried.edits };
}

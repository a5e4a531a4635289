import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { albumOf, type AlbumPage, type Solved } from '../../shared/family/album';
import { accept, refuse, type Result } from '../../shared/result';
import { BUILT_IN_LIST_IDS } from '../../shared/words/list-names';
import { readingOrder } from '../../shared/words/reading-order';
import type { DrawnWord, Entry } from '../../shared/words/types';
import { BUILT_IN_FILES } from './built-in';
import { openList } from './draw';
import type { ListStore } from './list-store';
import { editableEntries } from './packed-list';

async function entriesOf(store: ListStore, id: string): Promise<Entry[]> {
  const packed = await store.packed(id);
  return (packed.ok && (await editableEntries(packed.value))) || [];
}

/** The children's words, a step of their reading order at a time. */
export async function childrensSteps(
  store: ListStore,
  builtInFolder: string,
): Promise<Result<DrawnWord[][]>> {
  const list = await openList(store, 'children');
  if (!list.ok) return list;
  const text = await readFile(join(builtInFolder, BUILT_IN_FILES.children), 'utf8').catch(() => '');
  const steps = readingOrder(text, await entriesOf(store, 'children'));
  if (steps.length === 0) return refuse('lists.noPictures', { name: BUILT_IN_FILES.children });
  const { id, alphabet } = list.value;
  return accept(
    steps.map((step) => step.map((entry) => ({ entry, alphabet, list: { id, name: null } }))),
  );
}

export async function albumFor(store: ListStore, solved: readonly Solved[]): Promise<AlbumPage[]> {
  // Hangman's own list has no pictures.
  const ids = BUILT_IN_LIST_IDS.filter((id) => id !== 'hangman' && id !== 'children');
  const others = await Promise.all(ids.map((id) => entriesOf(store, id)));
  return albumOf(await entriesOf(store, 'children'), others.flat(), solved);
}

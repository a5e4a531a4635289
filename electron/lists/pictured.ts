import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, refuse, type Result } from '../../shared/base/result';
import type { Locale } from '../../shared/languages/locales';
import { albumOf, type AlbumPage, type Solved } from '../../shared/words/album';
import { builtInList, usualList } from '../../shared/words/built-in';
import { readingOrder } from '../../shared/words/reading-order';
import type { DrawnWord, Entry } from '../../shared/words/types';

import { openList } from './draw';
import type { ListStore } from './list-store';
import { editableEntries } from './packed-list';

export async function entriesOf(store: ListStore, id: string): Promise<Entry[]> {
  const packed = await store.packed(id);
  return (packed.ok && (await editableEntries(packed.value))) || [];
}

/** The children's words, a step of their reading order at a time. */
export async function childrensSteps(
  store: ListStore,
  builtInFolder: string,
  locale: Locale,
): Promise<Result<DrawnWord[][]>> {
  const list = await openList(store, usualList('children', locale));
  if (!list.ok) return list;
  const { id, alphabet } = list.value;
  const file = builtInList(id)?.file ?? id;
  const text = await readFile(join(builtInFolder, file), 'utf8').catch(() => '');
  const steps = readingOrder(text, await entriesOf(store, id));
  if (steps.length === 0) return refuse('lists.noPictures', { name: file });
  return accept(
    steps.map((step) => step.map((entry) => ({ entry, alphabet, list: { id, name: null } }))),
  );
}

export async function albumFor(
  store: ListStore,
  solved: readonly Solved[],
  locale: Locale,
): Promise<AlbumPage[]> {
  return albumOf(await entriesOf(store, usualList('children', locale)), solved);
}

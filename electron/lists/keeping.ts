// Where a list that has been read goes: into a new list, or one that the family has already.
import { accept, type Result } from '../../shared/base/result';
import type { Keeping } from '../../shared/bridge/contract';
import { MAX_WORDS_AT_ONCE } from '../../shared/words/limits';
import { writtenOf, type Entry } from '../../shared/words/types';
import { rewrite, type Answers, type NewWords } from './editing';
import { checksumOf } from './list-file';
import type { ListStore, OwnList } from './list-store';
import { editableEntries } from './packed-list';

export interface KeepingAnswers extends Answers {
  /** The name that the parent gave it, if they did. */
  name?: string;
  language?: string;
  /** Whether it takes the place of the list that has its name. */
  replaces?: boolean;
}

/** The lists that were made from this very file. */
export async function madeFrom(
  store: ListStore,
  fileName: string | undefined,
  checksum: string | undefined,
): Promise<OwnList[]> {
  return (await store.ownLists()).filter(
    ({ header }) => header.origin === fileName && header.reading?.checksum === checksum,
  );
}

function asText(entries: readonly Entry[]): string {
  const lineFor = (entry: Entry): string =>
    [writtenOf(entry), entry.clue, entry.category, entry.picture].join('\t');
  return entries.map(lineFor).sort().join('\n');
}

/** A `version` has most of its words in common with the list, as a sheet with a typo mended has. */
async function likeness(
  kept: OwnList,
  { packed, reading }: NewWords,
): Promise<'same' | 'version' | 'other'> {
  if (kept.header.checksum === checksumOf(packed)) return 'same';
  const [before, after] = [await editableEntries(kept.packed), await editableEntries(packed)];
  // Spelling may be using the list, and would have to refuse it.
  const isTooLong = (entries?: Entry[]): boolean => !entries || entries.length > MAX_WORDS_AT_ONCE;
  if (isTooLong(after) && !isTooLong(before)) return 'other';
  if (!before || !after) return 'version';
  if (asText(before) === asText(after)) return 'same';
  const words = new Set(before.map(({ word }) => word));
  const inCommon = after.filter(({ word }) => words.has(word)).length;
  const isSameFile = kept.header.reading?.checksum === reading?.checksum;
  return isSameFile || 2 * inCommon >= Math.max(before.length, after.length) ? 'version' : 'other';
}

/** The list that these words may be meant for. Under a name of their own, they are a second list. */
async function rivalOf(
  store: ListStore,
  incoming: NewWords,
  isNamed: boolean,
): Promise<{ id: string; isSame: boolean } | undefined> {
  const namesake = (await store.ownLists()).find(
    ({ id }) => store.nameOf(id).toLowerCase() === incoming.name.toLowerCase(),
  );
  const twins = isNamed ? [] : await madeFrom(store, incoming.origin, incoming.reading?.checksum);
  for (const twin of twins)
    if (twin !== namesake && (await likeness(twin, incoming)) === 'same')
      return { id: twin.id, isSame: true };
  const like = namesake && (await likeness(namesake, incoming));
  return namesake && like !== 'other' ? { id: namesake.id, isSame: like === 'same' } : undefined;
}

/** No list loses a word without a question. */
export async function keep(
  store: ListStore,
  incoming: NewWords,
  answers: KeepingAnswers,
): Promise<Result<Keeping>> {
  const keptAs = async (id: string): Promise<Result<Keeping>> => {
    const list = await store.summary(id);
    return list.ok ? accept({ list: list.value }) : list;
  };
  const rival = await rivalOf(store, incoming, answers.name !== undefined);
  if (!rival || (!rival.isSame && answers.replaces === false)) {
    const { name, packed, ...provenance } = incoming;
    return keptAs(await store.put(null, name, packed, provenance));
  }
  const [id, name] = [rival.id, store.nameOf(rival.id)];
  if (!rival.isSame && !answers.replaces) return accept({ namesake: { id, name } });
  const changes = await rewrite(store, id, { ...incoming, name }, answers);
  return changes.length > 0 ? accept({ changes }) : keptAs(id);
}

// A word keeps its id through an edit, and so its tries. Only a parent can say that a changed word is
// still the same one.
import { align, slipsIn } from './alignment';
import { idOf, writtenOf, type Correction, type Entry, type Spelling } from './types';

/** What a list remembers of its edits. */
export interface ListEdits {
  corrected: Correction[];
  /** A word that is put back as it was gets its id again. */
  removed: { id: string; written: string }[];
}

export const NO_EDITS: ListEdits = { corrected: [], removed: [] };

/** A word that an edit took out, and the one that may have come in its place, as they are written. */
export interface Change {
  id: string;
  before: string;
  after: string;
}

/** Comparing more words than this would hold up the save, and nobody could answer for them all. */
const MOST_COMPARED = 2500;

function missingFrom(others: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const present = new Set(others.map(writtenOf));
  return entries.filter((entry) => !present.has(writtenOf(entry)));
}

/** Each word that has been tried and is gone, with an added word that is like it or stands where it stood. */
export function changesIn(
  before: readonly Entry[],
  after: readonly Entry[],
  wasTried: (id: string) => boolean,
): Change[] {
  const [gone, added] = [missingFrom(after, before), missingFrom(before, after)];
  const tried = gone.filter((entry) => wasTried(idOf(entry)));
  if (tried.length * added.length > MOST_COMPARED) return [];
  // When next week's words are typed over this week's, their places say nothing.
  const isRewritten = gone.length > Math.max(2, before.length / 2);
  const neighbours = (all: readonly Entry[], entry: Entry): (string | undefined)[] =>
    [-1, 1].map((step) => all[all.indexOf(entry) + step]?.word);
  const pairs = tried.flatMap((old) =>
    added.flatMap((now) => {
      const slips = slipsIn(align([...old.word], [...now.word]));
      const [was, is] = [neighbours(before, old), neighbours(after, now)];
      const isInItsPlace = !isRewritten && was.some((word, side) => word === is[side]);
      return slips <= Math.max(1, now.word.length / 2) || isInItsPlace ? { old, now, slips } : [];
    }),
  );
  const paired = new Set<Entry>();
  return pairs
    .sort((a, b) => a.slips - b.slips)
    .filter(({ old, now }) => !paired.has(old) && !paired.has(now) && paired.add(old).add(now))
    .sort((a, b) => after.indexOf(a.now) - after.indexOf(b.now))
    .map(({ old, now }) => ({ id: idOf(old), before: writtenOf(old), after: writtenOf(now) }));
}

/** Gives each word the id that is `known` for its spelling, or else one that is not `taken`. */
export function withIds(
  entries: readonly Entry[],
  known: ReadonlyMap<string, string>,
  taken: Iterable<string> = known.values(),
): Entry[] {
  const used = new Set(taken);
  const freeId = ({ word }: Entry): string => {
    let id = word;
    for (let number = 2; used.has(id); number += 1) id = `${word}#${number}`;
    used.add(id);
    return id;
  };
  return entries.map((entry) => {
    const id = known.get(writtenOf(entry)) ?? freeId(entry);
    if (id === idOf(entry)) return entry;
    return { ...entry, id: id === entry.word ? undefined : id };
  });
}

/** The edited words with their ids, and what the list is to remember. */
export function afterEdit(
  before: { entries: readonly Entry[]; edits: ListEdits },
  after: readonly Entry[],
  corrections: readonly Change[],
  spellingOf: (entry: Entry) => Spelling,
): { entries: Entry[]; edits: ListEdits } {
  const ever = [
    ...before.edits.removed,
    ...before.entries.map((entry) => ({ id: idOf(entry), written: writtenOf(entry) })),
  ];
  const known = new Map(ever.map(({ id, written }) => [written, id]));
  for (const { id, after: written } of corrections) known.set(written, id);
  const entries = withIds(
    after,
    known,
    ever.map(({ id }) => id),
  );
  const isCorrected = (id: string): boolean => corrections.some((one) => one.id === id);
  const present = new Set(entries.map(idOf));
  return {
    entries,
    edits: {
      corrected: [
        ...before.edits.corrected.filter(({ id }) => !isCorrected(id)),
        ...entries
          .filter((entry) => isCorrected(idOf(entry)))
          .map((entry) => ({ id: idOf(entry), ...spellingOf(entry) })),
      ],
      removed: ever.filter(({ id }) => !present.has(id)),
    },
  };
}

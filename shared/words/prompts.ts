// What a typed word can borrow, so that it can be asked for without being shown.
import { lettersOf, spellingsOf } from './marking';
import { idOf, writtenOf, type ChosenList, type Entry, type SoundAlike } from './types';

/** Words that sound the same, each with a sentence of its own. */
export type SoundAlikeGroup = (Required<SoundAlike> & { sentence: string })[];

function plain(written: string): string {
  return lettersOf(spellingsOf(written)[0]).join('').toLowerCase();
}

export function withPrompts(
  entries: readonly Entry[],
  pictured: readonly Entry[],
  groups: readonly SoundAlikeGroup[],
): Pick<ChosenList, 'entries' | 'soundAlikes'> {
  const pictures = new Map(pictured.map((entry) => [plain(writtenOf(entry)), entry.picture]));
  const groupOf = new Map(groups.flatMap((group) => group.map(({ word }) => [plain(word), group])));
  const prompted = entries.map((entry) => {
    const word = plain(writtenOf(entry));
    const group = groupOf.get(word) ?? [];
    const twins = entries.filter((other) => other !== entry && other.word === entry.word);
    // Which of "Essen" and "essen" a picture shows is anyone's guess.
    const picture = entry.picture ?? (twins.length === 0 ? pictures.get(word) : undefined);
    const clue = entry.clue ?? group.find((one) => plain(one.word) === word)?.sentence;
    const others: SoundAlike[] = [
      ...group.flatMap(({ word: other, means }) =>
        plain(other) === word ? [] : { word: other, means },
      ),
      ...twins.map((twin) => ({ word: writtenOf(twin) })),
    ];
    return { entry: { ...entry, ...(picture && { picture }), ...(clue && { clue }) }, others };
  });
  return {
    entries: prompted.map(({ entry }) => entry),
    soundAlikes: Object.fromEntries(
      prompted.flatMap(({ entry, others }) => (others.length > 0 ? [[idOf(entry), others]] : [])),
    ),
  };
}

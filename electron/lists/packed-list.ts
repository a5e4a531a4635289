// A list as bytes, so that a million words cost the main process no parsing and no objects.
// The first line is JSON that describes the list. Then comes a line for each entry, grouped by
// category and by length, so that any choice of words is a few stretches of lines. Each line
// begins with the word's place in the list as it was written.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Result } from '../../shared/base/result';
import type { WordList } from '../../shared/reader/collect';
import { alphabetOf, type Alphabet } from '../../shared/words/alphabet';
import { MAX_EDITOR_LINES } from '../../shared/words/limits';
import { spellingsOf } from '../../shared/words/marking';
import { letterCount, spell } from '../../shared/words/spelling';
import type { Entry, ListSummary, WordChoice } from '../../shared/words/types';

const NEWLINE = 0x0a;
const LINES_A_TURN = 50_000;

interface Group {
  category: string;
  letters: number;
  size: number;
}

export interface Contents extends Omit<WordList, 'entries'> {
  groups: Group[];
}

/** The words that a game plays, each found by its place among them. */
export interface Selection {
  size: number;
  at(index: number): Entry;
}

/** A word is kept as it was written. Its capitals are worked out when it is read. */
function lineFor(
  { id = '', word, written = word, clue = '', picture = '' }: Entry,
  place: number,
): string {
  return `${place}\t${written}\t${clue}\t${picture}\t${id}`.trimEnd();
}

function entryFrom(line: string, category: string, language: string): Entry {
  const [, written = '', clue, picture, id] = line.split('\t');
  const word = spell(written, language);
  return {
    ...(id && { id }),
    word,
    ...(written !== word && { written }),
    ...(clue && { clue }),
    ...(category && { category }),
    ...(picture && { picture }),
  };
}

function lengthInPlay({ word }: Entry): number {
  return letterCount(word.includes('/') ? spellingsOf(word)[0] : word);
}

export function pack({ entries, language, letters }: WordList): Uint8Array<ArrayBuffer> {
  const byCategory = new Map<string, string[][]>();
  for (const [place, entry] of entries.entries()) {
    const byLength = byCategory.get(entry.category ?? '') ?? [];
    byCategory.set(entry.category ?? '', byLength);
    (byLength[lengthInPlay(entry)] ??= []).push(lineFor(entry, place));
  }
  const groups: Group[] = [];
  const blocks: string[] = [];
  for (const [category, byLength] of byCategory) {
    byLength.forEach((lines, length) => {
      groups.push({ category, letters: length, size: lines.length });
      blocks.push(lines.join('\n'));
    });
  }
  const contents: Contents = { language, letters, groups };
  return new TextEncoder().encode(`${JSON.stringify(contents)}\n${blocks.join('\n')}\n`);
}

export function contentsOf(packed: Uint8Array): Contents {
  const firstLine = packed.subarray(0, packed.indexOf(NEWLINE));
  return JSON.parse(new TextDecoder().decode(firstLine)) as Contents;
}

export function alphabetFor(
  { letters, language }: Contents,
  separateAccents: boolean,
): Result<Alphabet> {
  return alphabetOf(letters, { language, separateAccents });
}

function sizeOf(groups: readonly Group[]): number {
  return groups.reduce((sum, group) => sum + group.size, 0);
}

export function measure({
  groups,
}: Contents): Pick<ListSummary, 'size' | 'categories' | 'shortest' | 'longest'> {
  const sizes = new Map<string, number>();
  for (const { category, size } of groups) sizes.set(category, (sizes.get(category) ?? 0) + size);
  sizes.delete('');
  const lengths = [...new Set(groups.map((group) => group.letters))];
  return {
    size: sizeOf(groups),
    categories: Array.from(sizes, ([name, size]) => ({ name, size })),
    shortest: Math.min(...lengths),
    longest: Math.max(...lengths),
  };
}

/** A category that has been renamed or removed since it was chosen no longer narrows the choice. */
function isChosen(
  groups: readonly Group[],
  { categories, shortest, longest }: WordChoice,
): (group: Group) => boolean {
  const present = new Set(groups.map(({ category }) => category));
  const chosen = new Set(categories.filter((category) => present.has(category)));
  return ({ category, letters }) =>
    letters >= shortest && letters <= longest && (chosen.size === 0 || chosen.has(category));
}

export function countChosen({ groups }: Contents, choice: WordChoice): number {
  return sizeOf(groups.filter(isChosen(groups, choice)));
}

export class PackedList {
  private constructor(
    readonly contents: Contents,
    private readonly bytes: Buffer,
    /** Where each entry's line starts, and where the last one ends. */
    private readonly starts: Uint32Array,
  ) {}

  static async open(packed: Uint8Array): Promise<PackedList> {
    const contents = contentsOf(packed);
    const starts = new Uint32Array(sizeOf(contents.groups) + 1);
    for (let line = 0, at = 0; line < starts.length; line += 1) {
      starts[line] = at = packed.indexOf(NEWLINE, at) + 1;
      if (line % LINES_A_TURN === LINES_A_TURN - 1) await nextTurn();
    }
    const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
    return new PackedList(contents, bytes, starts);
  }

  /** A list too long for the editor has too many words to handle at once. */
  get isEditable(): boolean {
    return sizeOf(this.contents.groups) <= MAX_EDITOR_LINES;
  }

  select(choice: WordChoice): Selection {
    const wanted = isChosen(this.contents.groups, choice);
    return {
      size: countChosen(this.contents, choice),
      at: (index) => {
        let line = index;
        let end = 0;
        for (const group of this.contents.groups) {
          end += group.size;
          if (!wanted(group)) line += group.size;
          else if (line < end)
            return entryFrom(this.#lineAt(line), group.category, this.contents.language);
        }
        throw new RangeError(`There is no word ${index} in this choice.`);
      },
    };
  }

  /** In the order that they were written. With no choice, the whole list. */
  entries(choice?: WordChoice): Entry[] {
    const { groups, language } = this.contents;
    const wanted = choice && isChosen(groups, choice);
    const byPlace = new Array<Entry | undefined>(sizeOf(groups));
    let line = 0;
    for (const group of groups) {
      const end = line + group.size;
      for (; line < end && (wanted?.(group) ?? true); line += 1) {
        const text = this.#lineAt(line);
        byPlace[parseInt(text)] = entryFrom(text, group.category, language);
      }
      line = end;
    }
    return byPlace.filter((entry) => entry !== undefined);
  }

  #lineAt(line: number): string {
    return this.bytes.toString('utf8', this.starts[line], this.starts[line + 1]).slice(0, -1);
  }
}

/** Undefined for a list too long for the editor, whose words are too many to handle at once. */
export async function editableEntries(packed: Uint8Array): Promise<Entry[] | undefined> {
  const isShort = sizeOf(contentsOf(packed).groups) <= MAX_EDITOR_LINES;
  return isShort ? (await PackedList.open(packed)).entries() : undefined;
}

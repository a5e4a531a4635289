import { seededRandom } from '../../base/random';
import { readNotation } from '../../reader/formats/notation';
import { frozen, valueOf } from '../../testing';
import { alphabetOf } from '../../words/alphabet';
import { capitalsOf } from '../../words/marking';
import { withPrompts } from '../../words/prompts';
import { wholeList, type ChosenList } from '../../words/types';
import { applySpelling, emptySpellingSave, type SpellingAction } from './apply';
import { weekOf, type Standing } from './standing';
import type { Mode, SpellingRecord, Word } from './state';
import { wordsOf } from './word';

/** `words` are lines of a list, or else single words with spaces between them. */
export function listOf(
  words: string | string[],
  { id = 'own-week', language = 'en' } = {},
): ChosenList {
  const lines = typeof words === 'string' ? words.split(' ') : words;
  const { entries, letters } = valueOf(readNotation(lines.join('\n'), language));
  return {
    list: { id, name: id },
    alphabet: valueOf(alphabetOf(letters, { language, separateAccents: false })),
    ...withPrompts(entries, [], []),
    sections: [...new Set(entries.flatMap(({ category }) => category ?? []))],
    capitals: capitalsOf(entries, language, true),
    corrected: [],
  };
}

export function spellingWord(line: string, language = 'en'): Word {
  return wordsOf(listOf([line], { language }))[0] as Word;
}

/** A player, with their lists and their history. */
export class Child {
  save = emptySpellingSave();
  records: SpellingRecord[] = [];
  readonly lists = new Map<string, ChosenList>();
  readonly #random = seededRandom(1);

  do(action: SpellingAction): ReturnType<typeof applySpelling> {
    const step = applySpelling(frozen(this.save), action, this.#random);
    this.save = step.save;
    this.records.push(...step.finished);
    return step;
  }

  give(list: ChosenList): this {
    this.lists.set(list.list.id ?? '', list);
    this.do({ type: 'chooseWords', choice: wholeList(list.list.id ?? '') });
    return this;
  }

  open(mode: Mode, day = '2026-03-02'): ReturnType<typeof applySpelling> {
    const lists = Array.from(this.lists, ([id, chosen]) => ({ choice: wholeList(id), chosen }));
    return this.do({ type: 'open', mode, lists, records: [...this.records], day });
  }

  write(draft: string, day = '2026-03-02', mode: Mode = 'practice'): unknown {
    for (const action of [{ type: 'next' }, { type: 'cover' }, { type: 'type', draft }] as const)
      this.do({ ...action, mode });
    return this.do({ type: 'check', mode, day }).news;
  }

  /** Starts afresh, and writes these words in turn. */
  round(mode: Mode, day: string, typed: string): unknown[] {
    this.do({ type: 'end', mode });
    this.open(mode, day);
    return typed.split(' ').map((one) => this.write(one, day, mode));
  }

  week(id = 'own-week'): ReturnType<typeof weekOf> {
    return weekOf(this.lists.get(id) as ChosenList, this.records);
  }

  get statuses(): Standing['status'][] {
    return this.week().standings.map(({ status }) => status);
  }
}

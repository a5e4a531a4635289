import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { drawn, frozen, t } from '../../testing';
import { renamesAfter } from '../../words/renames';
import { wholeList } from '../../words/types';
import { applySpelling, emptySpellingSave, wordsLeft, type SpellingAction } from './apply';
import { writtenOf } from './check';
import { testWords, wordsToResume } from './resume';
import { keysFor, roundOf, weekOf } from './standing';
import type { Mode } from './state';
import { spellingWord } from './testing';

const listOf = (words: string, renames = []) => ({
  list: { id: 'own-week', name: 'Week' },
  alphabet: drawn('a').alphabet,
  entries: words.split(' ').map((word) => spellingWord(word).entry),
  renames,
  isCapitalised: false,
});

class Child {
  save = emptySpellingSave();
  records = [];
  random = seededRandom(1);

  do(action: SpellingAction) {
    const step = applySpelling(frozen(this.save), action, this.random);
    this.save = step.save;
    this.records.push(...step.finished);
    return step;
  }

  write(draft: string, day = '2026-03-02', mode: Mode = 'practice') {
    for (const action of [{ type: 'next' }, { type: 'cover' }, { type: 'type', draft }] as const)
      this.do({ ...action, mode });
    return this.do({ type: 'check', mode, day }).news;
  }

  round(mode: Mode, day: string, words: string, typed: string) {
    this.do({ type: 'end', mode });
    this.do({
      type: 'start',
      mode,
      words: words.split(' ').map((word) => spellingWord(word)),
      keys: [],
    });
    return typed.split(' ').map((one) => this.write(one, day, mode));
  }

  statuses(words: string) {
    return weekOf(listOf(words), this.records).standings.map(({ status }) => status);
  }
}

it('numbers what a paused test has left as the edited list is printed', () => {
  const child = new Child();
  child.do({ type: 'start', mode: 'test', words: testWords(listOf('cat dog owl')), keys: [] });
  child.write('cat', '2026-03-02', 'test');
  const left = wordsToResume('test', child.save.test, listOf('ant cat owl'), []);
  expect(left.map(({ entry, number }) => `${number} ${entry.word}`)).toEqual(['1 ANT', '3 OWL']);
});

describe('practice', () => {
  it('has a missed word written correctly, and brings it round again', () => {
    const child = new Child();
    expect(
      child.round('practice', '2026-03-02', 'friend cat', 'freind frend friend cat friend'),
    ).toEqual(['notYet', 'notYet', 'right', 'right', 'right']);
    expect(child.records.map(({ typed, mode }) => `${typed} ${mode}`)).toEqual([
      'freind first',
      'cat first',
      'friend again',
    ]);
    expect(child.do({ type: 'next', mode: 'practice' }).save.practice.queue).toEqual([]);
  });

  it('ends even for a child who never gets the word', () => {
    const child = new Child();
    child.round('practice', '2026-03-02', 'cat', 'kat cat kat cat kat cat');
    expect(child.do({ type: 'next', mode: 'practice' }).save.practice.queue).toEqual([]);
  });

  it('takes no blank, and nothing written survives another look', () => {
    const child = new Child();
    child.round('practice', '2026-03-02', 'cat', '');
    expect(t.text(child.do({ type: 'check', mode: 'practice', day: '2026-03-02' }).problem)).toBe(
      'Write the word first.',
    );
    child.do({ type: 'type', mode: 'practice', draft: 'ca' });
    expect(child.do({ type: 'lookAgain', mode: 'practice' }).save.practice).toMatchObject({
      stage: 'look',
      draft: '',
    });
  });
});

it('counts a word as learnt after two days right first time, with no miss since', () => {
  const child = new Child();
  const after = (day: string, typed: string) => (
    child.round('practice', day, 'cat', typed),
    child.statuses('cat dog')
  );
  expect(after('2026-03-02', 'cat')).toEqual(['learning', 'new']);
  expect(after('2026-03-02', 'cat')[0]).toBe('learning');
  expect(after('2026-03-03', 'cat')[0]).toBe('learnt');
  expect(after('2026-03-04', 'kat cat cat')[0]).toBe('learning');
  expect(after('2026-03-05', 'cat')[0]).toBe('learning');
  expect(after('2026-03-06', 'cat')[0]).toBe('learnt');
});

it('never shows a word in a test, or marks it before the end', () => {
  const child = new Child();
  expect(child.round('test', '2026-03-06', 'cat dog', 'cat')).toEqual(['noted']);
  expect(child.do({ type: 'lookAgain', mode: 'test' }).save.test.stage).toBe('write');
  child.write('dgo', '2026-03-06', 'test');
  expect(weekOf(listOf('cat dog'), child.records).lastTest).toEqual({
    day: '2026-03-06',
    right: 1,
    answered: 2,
    isFinished: true,
  });
});

it('marks old tries again when a word is corrected, and forgets a removed one', () => {
  const child = new Child();
  child.round('test', '2026-03-02', 'beleive cat', 'believe kat');
  const [before, after] = [listOf('beleive cat'), listOf('believe hat')];
  const { standings, lastTest } = weekOf(
    { ...after, renames: renamesAfter([], before.entries, after.entries) },
    child.records,
  );
  expect(standings).toMatchObject([
    { goodDays: ['2026-03-02'], misspellings: [] },
    { status: 'new' },
  ]);
  expect(lastTest).toMatchObject({ right: 1, answered: 1 });
});

it('makes a round of ten, the weakest first, with a shaky word from an earlier week now and then', () => {
  const child = new Child();
  child.round('test', '2026-03-02', 'old fine', 'odl fine');
  const now = 'a b c d e f g h i j k';
  const round = (day: string) =>
    roundOf(
      weekOf(listOf(now), child.records).standings,
      weekOf(listOf('old fine'), child.records).standings,
      day,
    )
      .map(writtenOf)
      .join(' ');
  child.round('test', '2026-03-03', 'a b c k', 'a b c x');
  expect(round('2026-03-03')).toBe('k d e f g h i j a b');
  child.round('test', '2026-03-09', 'a b c', 'a b c');
  expect(round('2026-03-09')).toBe('k d e f g h i j old a');
});

it('plays each word once as Hangman, and marks nothing as learnt', () => {
  const child = new Child();
  const words = ['ab', 'cd'].map((word) => drawn(word));
  while (wordsLeft(child.save.hangman, words).length > 0) {
    child.do({ type: 'deal', words });
    for (const key of 'ABCD') child.do({ type: 'guess', key });
  }
  expect(child.save.hangman.played.toSorted()).toEqual(['AB', 'CD']);
  expect(
    weekOf({ ...listOf('ab cd'), list: words[0].list }, child.records).standings.map(
      ({ status }) => status,
    ),
  ).toEqual(['new', 'new']);
});

it('keeps earlier lists, the latest first', () => {
  const child = new Child();
  for (const id of ['one', 'two', 'one', 'three'])
    child.do({ type: 'chooseWords', choice: wholeList(id) });
  expect(child.save.earlier.map(({ listId }) => listId)).toEqual(['one', 'two']);
});

it('has an on-screen key for everything that its words need', () => {
  expect(keysFor([spellingWord('Café-au-lait 2')], []).join('')).toBe(
    "abcdefghijklmnopqrstuvwxyzé-2'",
  );
});

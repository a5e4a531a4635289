import { describe, expect, it } from 'vitest';
import { t } from '../../testing';
import { wholeList, writtenOf } from '../../words/types';
import { wordsLeft } from './hangman';
import { keysFor } from './keys';
import { Child, listOf, spellingWord } from './testing';

const MONDAY = '2026-03-02';
const childWith = (words) => new Child().give(listOf(words));
const queueOf = (round) => round.queue.map(({ entry }) => writtenOf(entry)).join(' ');
const drawnFrom = ({ entries, alphabet, list }) =>
  entries.map((entry) => ({ entry, alphabet, list }));

describe('practice', () => {
  it('has a missed word written correctly, and brings it round again', () => {
    const child = childWith('friend cat');
    expect(child.round('practice', MONDAY, 'freind frend friend cat friend')).toEqual([
      'notYet',
      'notYet',
      'right',
      'right',
      'right',
    ]);
    expect(child.records.map(({ typed, mode }) => `${typed} ${mode}`)).toEqual([
      'freind first',
      'cat first',
      'friend again',
    ]);
    expect(child.do({ type: 'next', mode: 'practice' }).save.practice.queue).toEqual([]);
  });

  it('ends even for a child who never gets the word', () => {
    const child = childWith('cat');
    child.round('practice', MONDAY, 'kat cat kat cat kat cat');
    expect(child.do({ type: 'next', mode: 'practice' }).save.practice.queue).toEqual([]);
  });

  it('takes no blank, and nothing written survives another look', () => {
    const child = childWith('cat');
    child.round('practice', MONDAY, '');
    expect(t.text(child.do({ type: 'check', mode: 'practice', day: MONDAY }).problem)).toBe(
      'Write the word first.',
    );
    child.do({ type: 'type', mode: 'practice', draft: 'ca' });
    expect(child.do({ type: 'lookAgain', mode: 'practice' }).save.practice).toMatchObject({
      stage: 'look',
      draft: '',
    });
  });

  it('waits until a parent has said whether the capitals count', () => {
    const child = new Child().give({ ...listOf('March May'), capitals: null });
    expect(t.text(child.open('practice').problem)).toBe('Do the capitals count?');
  });

  it('keeps apart two words that differ only in a capital', () => {
    const child = new Child().give(listOf('essen Essen', { language: 'de' }));
    child.round('test', MONDAY, 'essen essen');
    expect(child.week().standings.map(({ tested }) => tested.isRight)).toEqual([true, false]);
  });
});

describe('a test', () => {
  it('goes in the order of the list, and has no marks until its end', () => {
    const child = childWith('dog cat');
    expect(child.round('test', MONDAY, 'dog')).toEqual(['noted']);
    expect(child.do({ type: 'lookAgain', mode: 'test' }).save.test.stage).toBe('write');
    expect(child.records).toEqual([]);
    child.write('cta', MONDAY, 'test');
    expect(child.week().lastTest).toMatchObject({
      day: MONDAY,
      right: 1,
      answered: 2,
      isFinished: true,
    });
  });

  it('lets nothing else show its words while it is paused', () => {
    const child = childWith('dog cat');
    child.round('test', MONDAY, 'dog');
    const refusals = [
      child.open('practice'),
      child.do({ type: 'deal', words: drawnFrom(listOf('cat')) }),
    ];
    expect(refusals.map(({ problem }) => t.text(problem))).toEqual(
      Array(2).fill('Finish the test first, or give it up.'),
    );
  });

  it('can be given up, and then counts as unfinished', () => {
    const child = childWith('dog cat');
    child.round('test', MONDAY, 'dog');
    child.do({ type: 'end', mode: 'test' });
    expect(child.week().lastTest).toMatchObject({ right: 1, answered: 1, isFinished: false });
  });

  it('waits when other words are given, and outlasts its own list', () => {
    const child = childWith('dog cat owl');
    child.round('test', MONDAY, 'dog');
    child.give(listOf('ant', { id: 'own-next' }));
    expect(queueOf(child.open('test').save.test)).toBe('cat owl');
    child.lists.delete('own-week');
    expect(queueOf(child.open('test').save.test)).toBe('cat owl');
  });

  it('numbers what it has left as the edited list is printed', () => {
    const child = childWith('cat dog owl');
    child.round('test', MONDAY, 'cat');
    const { queue } = child.give(listOf('ant cat owl')).open('test').save.test;
    expect(queue.map(({ entry, number }) => `${number} ${entry.word}`)).toEqual(['1 ANT', '3 OWL']);
  });

  it('ends when the words that it had left are taken out', () => {
    const child = childWith('cat dog');
    child.round('test', MONDAY, 'cat');
    child.give(listOf('cat')).open('test');
    expect(child.week().lastTest).toMatchObject({ right: 1, answered: 1, isFinished: true });
  });

  it('keeps its score when the capitals come to count, or a word is removed', () => {
    const child = new Child().give({ ...listOf('Ant Bee Cat'), capitals: 'ignored' });
    child.round('test', MONDAY, 'ant bee kat');
    expect(child.give(listOf('Ant Cat dog')).week().lastTest).toMatchObject({
      right: 2,
      answered: 3,
    });
  });

  it('is marked again for a corrected word alone', () => {
    const child = childWith('beleive cat');
    child.round('test', MONDAY, 'believe kat');
    const edited = listOf('believe kat');
    const corrected = [{ id: 'BELEIVE', written: 'believe', language: 'en', capitals: 'needed' }];
    const entries = edited.entries.with(0, { ...edited.entries[0], id: 'BELEIVE' });
    const { standings, lastTest } = child.give({ ...edited, entries, corrected }).week();
    expect(standings).toMatchObject([{ goodDays: [MONDAY], misspellings: [] }, { status: 'new' }]);
    expect(lastTest).toMatchObject({ right: 1, answered: 2 });
  });
});

it('plays each word once as Hangman, and marks nothing as learnt', () => {
  const child = childWith('ab cd');
  const words = drawnFrom(listOf('ab cd'));
  while (wordsLeft(child.save.hangman, words).length > 0) {
    child.do({ type: 'deal', words });
    for (const key of 'ABCD') child.do({ type: 'guess', key });
  }
  expect(child.save.hangman.played.toSorted()).toEqual(['AB', 'CD']);
  expect(child.statuses).toEqual(['new', 'new']);
});

it('keeps earlier lists, the latest first', () => {
  const child = new Child();
  for (const id of ['one', 'two', 'one', 'three'])
    child.do({ type: 'chooseWords', choice: wholeList(id) });
  expect(child.save.earlier.map(({ listId }) => listId)).toEqual(['one', 'two']);
});

it('has an on-screen key for everything that its words need, and for nothing optional', () => {
  expect(keysFor([spellingWord('Café-au-lait 2!')], 'en').join('')).toBe(
    "abcdefghijklmnopqrstuvwxyzé'-2",
  );
  expect(keysFor([spellingWord('پدر', 'fa')], 'fa')).toContain('\u200C');
  expect(keysFor([spellingWord('молоко́', 'ru')], 'ru')).not.toContain('\u0301');
});

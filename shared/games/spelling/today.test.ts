import { describe, expect, it } from 'vitest';
import { t } from '../../testing';
import { withPrompts } from '../../words/prompts';
import { wholeList, writtenOf } from '../../words/types';
import { adviceFor } from './advice';
import { currentLists, sectionAfter, sectionOf } from './lists';
import { Child, listOf } from './testing';
import { jumbleOf } from './tiles';
import { wordsOf } from './word';

const [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY] = [2, 3, 4, 5, 6].map(
  (day) => `2026-03-0${day}`,
);
const TEN = 'a b c d e f g h i j';
const SIGNS = { look: '', recall: '?', tiles: '#' };

function childWith(words, testDay = null) {
  const child = new Child().give(listOf(words));
  child.do({ type: 'setTestDay', testDay });
  return child;
}

/** Opens Today, and gives its words: ? is from memory, and # from tiles. */
function today(child, day) {
  child.do({ type: 'end', mode: 'practice' });
  return child
    .open('practice', day)
    .save.practice.queue.map(({ entry, way }) => writtenOf(entry) + SIGNS[way])
    .join(' ');
}

/** Does Today's round, with a slip at the first try of each of the `missed`. */
function practise(child, day, missed = []) {
  const plan = today(child, day);
  const slips = new Set(missed);
  while (child.save.practice.queue[0]) {
    const word = writtenOf(child.save.practice.queue[0].entry);
    for (const letter of word) child.do({ type: 'placeTile', mode: 'practice', letter });
    if (slips.delete(word)) child.write('zzz', day);
    child.write(word, day);
    child.do({ type: 'next', mode: 'practice' });
  }
  return plan;
}

describe('Today', () => {
  it('meets a few new words a day, asks for known ones from memory, and rehearses on the eve', () => {
    const child = childWith(TEN, 5);
    expect(practise(child, MONDAY)).toBe('a b c d e');
    expect(practise(child, TUESDAY, ['g'])).toBe('f g h i j a? b? c? d? e?');
    expect(practise(child, WEDNESDAY, ['g'])).toBe('g f? h? i? j?');
    expect(today(child, THURSDAY)).toBe('a? b? c? d? e? f? g? h? i? j?');
  });

  it('meets every word in time when days have been missed', () => {
    expect(today(childWith(TEN, 5), WEDNESDAY)).toBe(TEN);
    expect(today(childWith(TEN, 5), THURSDAY)).toBe(TEN);
  });

  it('carries on a paused round on its own day, and plans afresh on the next', () => {
    const child = childWith('a b c');
    child.round('practice', MONDAY, 'a');
    expect(
      [MONDAY, TUESDAY].map((day) => child.open('practice', day).save.practice.tries.length),
    ).toEqual([1, 0]);
  });

  it('takes a list that comes on the test day for next week’s', () => {
    expect(today(childWith(TEN, 5), FRIDAY)).toBe('a b c d e');
  });

  it('has a stubborn word built from tiles, then covered and written', () => {
    const child = childWith('said');
    for (const day of [MONDAY, TUESDAY]) practise(child, day, ['said']);
    expect(today(child, WEDNESDAY)).toBe('said#');
    const jumble = () => jumbleOf(child.save.practice, child.save.practice.queue[0]);
    const place = (letter) => child.do({ type: 'placeTile', mode: 'practice', letter }).news;
    expect(jumble().join('')).not.toBe('said');
    expect([...'Si'].map(place)).toEqual(['placed', 'notThatTile']);
    expect(jumble().filter(Boolean).sort()).toEqual([...'adi']);
    for (const letter of 'aid') place(letter);
    expect(child.save.practice).toMatchObject({ stage: 'look', draft: '' });
  });

  it('has a stubborn word of over twenty letters looked at instead', () => {
    const word = 'antidisestablishmentarian';
    const child = childWith(word);
    for (const day of [MONDAY, TUESDAY]) practise(child, day, [word]);
    expect(today(child, WEDNESDAY)).toBe(word);
  });

  it('takes at most ten, and a shaky word from an earlier week once it has rested', () => {
    const child = new Child().give(listOf('old fine', { id: 'own-before' }));
    child.round('test', MONDAY, 'odl fine');
    child.give(listOf(`${TEN} k l`));
    expect(practise(child, TUESDAY)).toBe('a b c d e');
    expect(today(child, WEDNESDAY)).toBe('f g h i j a? b? c? d? e?');
    child.give(listOf('x y', { id: 'own-next' }));
    expect(today(child, THURSDAY)).toBe('x y old');
  });

  it('draws on every current list, the nearer test first', () => {
    const child = childWith('a b', 5);
    child.do({ type: 'addList' });
    child.give(listOf('x y', { id: 'own-saturday' })).do({ type: 'setTestDay', testDay: 4 });
    child.do({ type: 'showList', choice: wholeList('own-week') });
    expect(today(child, MONDAY)).toBe('x y a b');
    child.give(listOf('c', { id: 'own-next' }));
    expect(
      currentLists(child.save).map(({ choice, testDay }) => `${choice.listId} ${testDay}`),
    ).toEqual(['own-next 5', 'own-saturday 4']);
    child.do({ type: 'putAway' });
    expect(today(child, MONDAY)).toBe('x y');
  });
});

describe('a word is learnt', () => {
  const peekAt = (child, day) => {
    today(child, day);
    child.do({ type: 'lookAgain', mode: 'practice' });
    child.write('cat', day);
  };

  it('once it is right on two days, the later one from memory, until it is missed', () => {
    const child = childWith('cat');
    const after = (day, missed) => (practise(child, day, missed), child.statuses[0]);
    expect(child.statuses).toEqual(['new']);
    expect([after(MONDAY), after(MONDAY), after(TUESDAY)]).toEqual([
      'learning',
      'learning',
      'learnt',
    ]);
    peekAt(child, WEDNESDAY);
    expect(child.statuses).toEqual(['learnt']);
    expect([after(WEDNESDAY, ['cat']), after(THURSDAY), after(FRIDAY)]).toEqual([
      'learning',
      'learning',
      'learnt',
    ]);
  });

  it('not by being looked at, nor from memory a minute later', () => {
    const child = childWith('cat');
    practise(child, MONDAY);
    peekAt(child, TUESDAY);
    practise(child, TUESDAY);
    expect(child.statuses).toEqual(['learning']);
  });
});

describe('a prompt', () => {
  const GROUP = [
    { word: 'their', means: 'belonging to them', sentence: 'It is their ball.' },
    { word: 'there', means: 'in that place', sentence: 'Put it over there.' },
  ];
  const prompted = (lines) => ({
    ...listOf(lines),
    ...withPrompts(listOf(lines).entries, listOf(['whale: 🐋']).entries, [GROUP]),
  });

  it.each([
    [['whale'], false, 'write'],
    [['żaba: frog'], false, 'write'],
    [['their'], false, 'write'],
    [['said'], true, 'write'],
    [['said'], false, 'look'],
    [['said: ___'], false, 'look'],
    [['march', 'March'], true, 'look'],
  ])('for %j, heard: %s, leads to %s', (lines, isHeard, stage) => {
    const child = new Child().give(prompted(lines));
    practise(child, MONDAY);
    today(child, TUESDAY);
    expect(child.do({ type: 'prompted', mode: 'practice', isHeard }).save.practice.stage).toBe(
      stage,
    );
  });

  it('keeps the list’s own sentence, and names a word that only sounds the same', () => {
    const [their, there] = wordsOf(prompted(['their', 'there: Look over there!']));
    expect([their.entry.clue, there.entry.clue]).toEqual(['It is their ball.', 'Look over there!']);
    expect(t.text(adviceFor('There', their))).toBe(
      'Not yet. That is another word: “there” means “in that place”. Now write it correctly.',
    );
  });
});

describe('the course', () => {
  it.each([
    ['a b c d', 'D'],
    ['a x c x', 'C'],
    ['a b x x', 'B'],
    ['x x', 'A'],
  ])('places a child who writes %s at %s, and records nothing', (typed, section) => {
    const child = new Child();
    const lists = [...'ABCD'].map((name) => ({
      choice: sectionOf('course-en-gb', name),
      chosen: listOf([`[${name}]`, name.toLowerCase(), 'other']),
    }));
    child.do({ type: 'open', mode: 'placing', lists, records: [], day: MONDAY });
    for (const word of typed.split(' ')) child.write(word, MONDAY, 'placing');
    const place = sectionOf('course-en-gb', section);
    expect([child.save, child.records]).toMatchObject([
      { choice: place, course: place, placing: null },
      [],
    ]);
  });

  it('moves on a section at a time', () => {
    const choices = [
      wholeList('own-term'),
      sectionOf('own-term', 'One'),
      sectionOf('own-term', 'Two'),
    ];
    expect(choices.map((choice) => sectionAfter(choice, ['One', 'Two']))).toEqual([
      'One',
      'Two',
      undefined,
    ]);
  });
});

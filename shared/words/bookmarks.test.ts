import { expect, it } from 'vitest';
import { emptySaves, SavesSchema } from '../family/saves';
import { expectToSurviveSaving } from '../testing';
import { findBookmark, withBookmark, type Bookmark } from './bookmarks';
import { wholeList, type WordChoice } from './types';

const CHOICE: WordChoice = { ...wholeList('children'), categories: ['Animals', 'Food'] };

function at(position: number, choice = CHOICE): Bookmark {
  return { choice, order: { seed: 1, position, size: 100 }, lastWord: 'CAT' };
}

it('keeps only the latest place in a choice of words', () => {
  expect(withBookmark([at(1)], at(2))).toEqual([at(2)]);
});

it('finds it whichever category was picked first', () => {
  expect(findBookmark([at(1)], { ...CHOICE, categories: ['Food', 'Animals'] })).toEqual(at(1));
});

it.each([{ listId: 'hangman' }, { categories: ['Food'] }, { shortest: 4 }, { longest: 4 }])(
  'keeps a separate place for %j',
  (change) => {
    const other = at(2, { ...CHOICE, ...change });
    expect(withBookmark([at(1)], other)).toEqual([other, at(1)]);
  },
);

it('keeps the fifty used last, so a list in steady use outlasts the weekly ones', () => {
  let bookmarks: Bookmark[] = [];
  for (let week = 1; week <= 80; week += 1) {
    bookmarks = withBookmark(bookmarks, at(1, wholeList(`week-${week}`)));
    if (week % 25 === 1) bookmarks = withBookmark(bookmarks, at(week));
  }
  expect(bookmarks).toHaveLength(50);
  expect(findBookmark(bookmarks, CHOICE)).toEqual(at(76));
  expect(findBookmark(bookmarks, wholeList('week-1'))).toBeUndefined();
});

it("is saved with a new player's games", () => {
  expectToSurviveSaving(SavesSchema, { ...emptySaves(), bookmarks: [at(1)] });
});

import { expect, it } from 'vitest';
import { afterEdit, changesIn, NO_EDITS } from './edits';
import { idOf } from './types';

const entries = (words) =>
  words.split(' ').map((written) => ({ word: written.toUpperCase(), written }));
const asked = (before, after, tried = () => true) =>
  changesIn(entries(before), entries(after), tried)
    .map((one) => `${one.before}>${one.after}`)
    .join(' ');

it.each([
  ['would cat', 'could cat', 'would>could'],
  ['wos cat', 'cat was', 'wos>was'],
  ['february cat', 'February cat', 'february>February'],
  ['cat yot dog', 'cat yacht dog', 'yot>yacht'],
  ['night beleive', 'believe light', 'beleive>believe night>light'],
  ['cat dog', 'dog cat', ''],
  ['cat dog', 'cat dog owl', ''],
  ['cat dog', 'cat', ''],
  ['apple pear plum', 'north south west', ''],
])('when “%s” becomes “%s”, asks about: %s', (before, after, questions) => {
  expect(asked(before, after)).toBe(questions);
});

it('asks nothing about a word that nobody has tried', () => {
  expect(asked('wos wher', 'was where', (id) => id === 'WHER')).toBe('wher>where');
});

it('keeps an id through a correction and a removal, and never gives it to another word', () => {
  let list = { entries: entries('wos cat'), edits: NO_EDITS };
  const edit = (words, isCorrection) => {
    const changes = isCorrection ? changesIn(list.entries, entries(words), () => true) : [];
    list = afterEdit(list, entries(words), changes, ({ written }) => ({ written }));
    return list.entries.map(idOf).join(' ');
  };
  expect(edit('was cat', true)).toBe('WOS CAT');
  expect(list.edits.corrected).toEqual([{ id: 'WOS', written: 'was' }]);
  expect(edit('was wos cat')).toBe('WOS WOS#2 CAT');
  expect(edit('Cat')).toBe('CAT#2');
  expect(edit('cat was')).toBe('CAT WOS');
});

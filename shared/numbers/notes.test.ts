import { expect, it } from 'vitest';
import { cycleNote, noteOn } from './notes';
import type { Note } from './schemas';

it('steps a digit from crossed out to certain to unmarked', () => {
  const once = cycleNote([], '7', null);
  const twice = cycleNote(once, '7', null);
  expect([noteOn(once, '7', null), noteOn(twice, '7', null)]).toEqual(['out', 'certain']);
  expect(cycleNote(twice, '7', null)).toEqual([]);
});

it('keeps notes on other digits and other places apart', () => {
  const notes: Note[] = [
    { digit: '7', place: null, says: 'certain' },
    { digit: '3', place: 0, says: 'out' },
  ];
  expect(noteOn(notes, '7', 0)).toBeNull();
  expect(cycleNote(notes, '7', 0)).toEqual([...notes, { digit: '7', place: 0, says: 'out' }]);
});

it('lets only one digit be certain in a place', () => {
  const certain = (notes: Note[], digit: string, place: number | null) =>
    cycleNote(cycleNote(notes, digit, place), digit, place);
  expect(certain(certain([], '7', 0), '3', 0)).toEqual([{ digit: '3', place: 0, says: 'certain' }]);
  expect(certain(certain([], '7', null), '3', null)).toHaveLength(2);
});

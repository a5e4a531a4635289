import type { Note } from './state';

export function noteOn(notes: Note[], digit: string, place: number | null): Note['says'] | null {
  return notes.find((note) => note.digit === digit && note.place === place)?.says ?? null;
}

/** Steps a digit from unmarked to crossed out to certain, and back to unmarked. */
export function cycleNote(notes: Note[], digit: string, place: number | null): Note[] {
  const current = noteOn(notes, digit, place);
  const others = notes.filter((note) => note.digit !== digit || note.place !== place);
  if (current === 'certain') return others;
  return [...others, { digit, place, says: current === 'out' ? 'certain' : 'out' }];
}

import type { Note } from './schemas';

export type NoteAction =
  /** Steps a digit from unmarked to crossed out to certain, and back to unmarked. */
  { type: 'note'; digit: string; place: number | null } | { type: 'addNotes'; notes: Note[] };

export function noteOn(notes: Note[], digit: string, place: number | null): Note['says'] | null {
  return notes.find((note) => note.digit === digit && note.place === place)?.says ?? null;
}

export function certainAt(notes: Note[], place: number): string | undefined {
  return notes.find((note) => note.place === place && note.says === 'certain')?.digit;
}

/** A place holds one digit, so being certain of it takes the place from any other. */
function withNote(notes: Note[], added: Note): Note[] {
  const takesPlace = added.place !== null && added.says === 'certain';
  const givesWay = ({ digit, place, says }: Note): boolean =>
    place === added.place && (digit === added.digit || (takesPlace && says === 'certain'));
  return [...notes.filter((note) => !givesWay(note)), added];
}

export function cycleNote(notes: Note[], digit: string, place: number | null): Note[] {
  const current = noteOn(notes, digit, place);
  if (current === 'certain')
    return notes.filter((note) => note.digit !== digit || note.place !== place);
  return withNote(notes, { digit, place, says: current === 'out' ? 'certain' : 'out' });
}

export function applyToNotes(notes: Note[], action: NoteAction): Note[] {
  return action.type === 'note'
    ? cycleNote(notes, action.digit, action.place)
    : action.notes.reduce(withNote, notes);
}

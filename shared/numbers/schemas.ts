import * as v from 'valibot';
import { CountSchema } from '../base/schemas';

export const DigitsSchema = v.pipe(v.string(), v.regex(/^\d{2,5}$/));

export const NoteSchema = v.object({
  digit: v.pipe(v.string(), v.regex(/^\d$/)),
  /** Null for a note about the number as a whole. */
  place: v.nullable(CountSchema),
  says: v.picklist(['out', 'certain']),
});

export type Note = v.InferOutput<typeof NoteSchema>;

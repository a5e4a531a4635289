import * as v from 'valibot';
import { CountSchema, TextSchema } from '../../base/schemas';

/** What makes up a row's shape. shape.ts says what each is. */
// prettier-ignore
const TRAITS = ['style', 'numbering', 'cells', 'script', 'capitals', 'ending', 'guess', 'label', 'digits', 'length', 'place', 'edge'] as const;

export const TickLessonSchema = v.object({
  kind: v.literal('tick'),
  isOn: v.boolean(),
  like: v.record(v.picklist(TRAITS), TextSchema),
  /** For rows that only their place in a pattern tells apart, such as every second one. */
  beat: v.optional(v.object({ table: CountSchema, from: CountSchema, every: CountSchema })),
});

export const CutSchema = v.object({
  isAtEnd: v.boolean(),
  takes: v.picklist(['marks', 'beyond', 'script', 'abbreviation', 'text']),
  text: TextSchema,
});

export type Trait = (typeof TRAITS)[number];
export type TickLesson = v.InferOutput<typeof TickLessonSchema>;
export type Cut = v.InferOutput<typeof CutSchema>;

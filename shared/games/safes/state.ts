import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { SkillSchema } from '../../coach/skill';
import { readSecret } from '../../numbers/rules';
import { DigitsSchema, NoteSchema } from '../../numbers/schemas';
import { LEVEL_NUMBERS, levelAt } from './levels';

const LevelSchema = v.picklist(LEVEL_NUMBERS);

const SafeSchema = v.object({
  level: LevelSchema,
  /** Shown with their answers. */
  guesses: v.array(DigitsSchema),
  secret: DigitsSchema,
  steps: CountSchema,
});

const SafePlaySchema = v.pipe(
  v.object({
    ...SafeSchema.entries,
    id: IdSchema,
    /** The coach talks the player through it, and its hints cost nothing. */
    isGuided: orElse(v.boolean(), false),
    /** Each different number tried. */
    tries: v.array(DigitsSchema),
    hints: orElse(CountSchema, 0),
    /** The facts that hints have given, which cost nothing a second time. */
    told: orElse(v.array(TextSchema), []),
    draft: orElse(TextSchema, ''),
    notes: orElse(v.array(NoteSchema), []),
  }),
  v.check(({ level, secret, guesses }) =>
    [secret, ...guesses].every((number) => readSecret(number, levelAt(level).shape).ok),
  ),
);

const StandingSchema = v.object({
  level: LevelSchema,
  opened: CountSchema,
  stars: CountSchema,
  wasGuided: orElse(v.boolean(), false),
});

export const SafesSaveSchema = v.object({
  /** Only for the levels where a safe has been opened. */
  standings: v.array(StandingSchema),
  /** The latest safe of each level, so that going to another level loses none. */
  safes: v.array(SafePlaySchema),
});

export const SafeRecordSchema = v.object({
  kind: v.literal('safe'),
  game: v.literal('safes'),
  id: IdSchema,
  level: LevelSchema,
  tries: CountSchema,
  hints: CountSchema,
  stars: CountSchema,
  /** It was the level's fifth safe, which wins the sticker. */
  endsLevel: v.optional(v.boolean()),
  skill: v.optional(SkillSchema),
});

export type Safe = v.InferOutput<typeof SafeSchema>;
export type SafePlay = v.InferOutput<typeof SafePlaySchema>;
export type Standing = v.InferOutput<typeof StandingSchema>;
export type SafesSave = v.InferOutput<typeof SafesSaveSchema>;
export type SafeRecord = v.InferOutput<typeof SafeRecordSchema>;

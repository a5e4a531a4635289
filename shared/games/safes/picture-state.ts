import * as v from 'valibot';
import { CountSchema, IdSchema, orElse } from '../../base/schemas';
import { readSecret } from '../../numbers/rules';
import { DigitsSchema } from '../../numbers/schemas';
import { levelAt } from './levels';

/** Picture Safes are the first levels of Safes. */
export const TOP_PICTURE_LEVEL = 3;

const LevelSchema = v.pipe(CountSchema, v.minValue(1), v.maxValue(TOP_PICTURE_LEVEL));

const PictureSafeSchema = v.pipe(
  v.object({
    id: IdSchema,
    level: LevelSchema,
    guesses: v.array(DigitsSchema),
    secret: DigitsSchema,
    isExample: orElse(v.boolean(), false),
    tries: v.array(DigitsSchema),
    /** The digits of the animals in the door so far. */
    picked: orElse(v.pipe(v.string(), v.regex(/^[1-5]{0,2}$/)), ''),
  }),
  v.check(({ level, secret, guesses, tries }) =>
    [secret, ...guesses, ...tries].every((number) => readSecret(number, levelAt(level).shape).ok),
  ),
);

export const PictureSafesSaveSchema = v.object({
  level: orElse(LevelSchema, 1),
  /** How many tries each opened safe of this round took. */
  round: v.array(CountSchema),
  safe: v.nullable(PictureSafeSchema),
});

export const PictureSafeRecordSchema = v.object({
  kind: v.literal('picture-safe'),
  game: v.literal('picture-safes'),
  id: IdSchema,
  level: LevelSchema,
  tries: CountSchema,
  isExample: v.boolean(),
});

export type PictureSafe = v.InferOutput<typeof PictureSafeSchema>;
export type PictureSafesSave = v.InferOutput<typeof PictureSafesSaveSchema>;
export type PictureSafeRecord = v.InferOutput<typeof PictureSafeRecordSchema>;

import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { DrawnWordSchema } from '../../words/schemas';

const RoundSchema = v.object({
  id: IdSchema,
  words: v.pipe(v.array(v.object({ drawn: DrawnWordSchema, isNew: v.boolean() })), v.nonEmpty()),
  /** The word in hand. It is past the last one when the round is over. */
  place: CountSchema,
  /** Those on offer for this word, and what has become of them. */
  keys: v.array(TextSchema),
  found: v.array(TextSchema),
  gone: v.array(TextSchema),
  missesRunning: orElse(CountSchema, 0),
  misses: orElse(CountSchema, 0),
});

export const FirstWordsSaveSchema = v.object({
  /** How far up the reading order the player is, from 0. */
  step: CountSchema,
  round: v.nullable(RoundSchema),
});

export const FirstWordRecordSchema = v.object({
  kind: v.literal('first-word'),
  game: v.literal('first-words'),
  id: IdSchema,
  word: TextSchema,
  picture: v.optional(TextSchema),
});

export type Round = v.InferOutput<typeof RoundSchema>;
export type FirstWordsSave = v.InferOutput<typeof FirstWordsSaveSchema>;
export type FirstWordRecord = v.InferOutput<typeof FirstWordRecordSchema>;

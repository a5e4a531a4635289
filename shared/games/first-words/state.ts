import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { ScenesSchema } from '../../words/sticker-scenes';
import { DrawnWordSchema } from '../../words/schemas';

/** From the most help to the least: the word stays in view, is shown and covered, or is not shown. */
export const SUPPORTS = ['match', 'cover', 'picture'] as const;

const SupportSchema = orElse(v.picklist(SUPPORTS), 'match');

const RoundWordSchema = v.object({
  drawn: DrawnWordSchema,
  /** Its sticker was still to be won when the round began. */
  isNew: v.boolean(),
  support: SupportSchema,
  /** It took too many misses to earn its sticker, and will come back. */
  isFumbled: orElse(v.boolean(), false),
});

const RoundSchema = v.object({
  id: IdSchema,
  words: v.pipe(v.array(RoundWordSchema), v.nonEmpty()),
  /** The word in hand. It is past the last one when the round is over. */
  place: CountSchema,
  /** Those on offer for this word, and what has become of them. */
  keys: v.array(TextSchema),
  found: v.array(TextSchema),
  gone: v.array(TextSchema),
  missesRunning: orElse(CountSchema, 0),
  /** The player is done with the look that a `cover` word begins with. */
  hasLooked: orElse(v.boolean(), false),
});

export const FirstWordsSaveSchema = v.object({
  /** How far up the reading order the player is, from 0. */
  step: CountSchema,
  round: v.nullable(RoundSchema),
  scenes: ScenesSchema,
});

export const FirstWordRecordSchema = v.object({
  kind: v.literal('first-word'),
  game: v.literal('first-words'),
  id: IdSchema,
  word: TextSchema,
  picture: v.optional(TextSchema),
  isFumbled: orElse(v.boolean(), false),
  /** What it shows of the player's knowledge. Null where that was not noted. */
  evidence: orElse(
    v.nullable(
      v.object({
        written: TextSchema,
        /** Its keys, in lower case. */
        letters: v.array(TextSchema),
        support: SupportSchema,
        misses: CountSchema,
      }),
    ),
    null,
  ),
});

export type Support = (typeof SUPPORTS)[number];
export type RoundWord = v.InferOutput<typeof RoundWordSchema>;
export type Round = v.InferOutput<typeof RoundSchema>;
export type FirstWordsSave = v.InferOutput<typeof FirstWordsSaveSchema>;
export type FirstWordRecord = v.InferOutput<typeof FirstWordRecordSchema>;

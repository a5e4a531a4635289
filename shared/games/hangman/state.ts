import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { EDITIONS } from '../../words/editions';
import { SCENES } from '../../words/scenes';
import { DrawnWordSchema, WordChoiceSchema, WordOrderSchema } from '../../words/schemas';
import { WordPlaySchema } from '../../words/word-play';
import { MOODS } from './editions';

const TriedWordSchema = v.object({ word: TextSchema, solved: v.boolean() });

const HangmanGameSchema = v.object({
  id: IdSchema,
  /** Where its words come from. Null when it practises the player's missed words. */
  choice: v.nullable(WordChoiceSchema),
  word: WordPlaySchema,
  tried: v.array(TriedWordSchema),
  /** The word in play is the last of its list before the list starts over. */
  isLastOfList: v.optional(v.boolean()),
  helped: orElse(v.boolean(), true),
  remark: orElse(v.nullable(v.object({ mood: v.picklist(MOODS), index: CountSchema })), null),
});

export const HangmanSaveSchema = v.object({
  /** Null until the player chooses. Until then they play their language's list. */
  choice: v.nullable(WordChoiceSchema),
  scene: v.picklist(SCENES),
  forgiveRepeats: v.boolean(),
  game: v.nullable(HangmanGameSchema),
  /** Kept apart, so that practising never ends a paused game. */
  practice: v.nullable(HangmanGameSchema),
  /** The words of the game that ended last. */
  lastTried: v.array(TriedWordSchema),
  /** How far the Heckler is through each kind of remark. */
  remarks: v.record(v.picklist(MOODS), WordOrderSchema),
});

export const WordRecordSchema = v.object({
  kind: v.literal('word'),
  game: v.picklist(EDITIONS),
  id: IdSchema,
  word: TextSchema,
  picture: v.optional(TextSchema),
  misses: CountSchema,
  helped: v.boolean(),
  practice: v.boolean(),
  /** Null when solved. A missed word is kept whole, so that it outlives its list. */
  toPractise: v.nullable(DrawnWordSchema),
});

export type WordRecord = v.InferOutput<typeof WordRecordSchema>;
export type TriedWord = v.InferOutput<typeof TriedWordSchema>;
export type HangmanGame = v.InferOutput<typeof HangmanGameSchema>;
export type HangmanSave = v.InferOutput<typeof HangmanSaveSchema>;

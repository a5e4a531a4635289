import * as v from 'valibot';
import { CountSchema, IdSchema, TextSchema } from '../schemas';
import { DrawnWordSchema, WordChoiceSchema, WordOrderSchema } from '../words/schemas';
import { MOODS, SCENES } from './editions';

/** The play of one word. */
export const RoundSchema = v.object({
  drawn: DrawnWordSchema,
  found: v.array(TextSchema),
  /** Wrong letters in the order tried, repeats included. */
  missed: v.array(TextSchema),
  /** Misses that are not letters: a letter shown on request, or a wrong try at the whole word. */
  penalties: CountSchema,
  clueShown: v.boolean(),
  helped: v.boolean(),
});

const TriedWordSchema = v.object({ word: TextSchema, solved: v.boolean() });

const HangmanGameSchema = v.object({
  id: IdSchema,
  /** Where its words come from. Null when it practises the player's missed words. */
  choice: v.nullable(WordChoiceSchema),
  round: RoundSchema,
  tried: v.array(TriedWordSchema),
  helped: v.boolean(),
  remark: v.nullable(v.object({ mood: v.picklist(MOODS), text: TextSchema })),
});

export const HangmanSaveSchema = v.object({
  choice: WordChoiceSchema,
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

export type Round = v.InferOutput<typeof RoundSchema>;
export type TriedWord = v.InferOutput<typeof TriedWordSchema>;
export type HangmanGame = v.InferOutput<typeof HangmanGameSchema>;
export type HangmanSave = v.InferOutput<typeof HangmanSaveSchema>;

import * as v from 'valibot';
import { EDITIONS } from '../hangman/editions';
import { NumberRulesSchema, OriginSchema } from '../numbers/state';
import { CountSchema, IdSchema, TextSchema, TimeSchema } from '../schemas';
import { DrawnWordSchema } from '../words/schemas';

const NumberRecordSchema = v.object({
  kind: v.literal('number'),
  id: IdSchema,
  rules: NumberRulesSchema,
  origin: OriginSchema,
  code: v.nullable(TextSchema),
  /** `left` is a game that was set aside and never taken up again. */
  outcome: v.picklist(['won', 'lost', 'left']),
  guesses: CountSchema,
  helped: v.boolean(),
});

const WordRecordSchema = v.object({
  kind: v.literal('word'),
  id: IdSchema,
  edition: v.picklist(EDITIONS),
  word: TextSchema,
  misses: CountSchema,
  helped: v.boolean(),
  practice: v.boolean(),
  /** Null when solved. A missed word is kept whole, so that it outlives its list. */
  toPractise: v.nullable(DrawnWordSchema),
});

const MatchRecordSchema = v.object({
  kind: v.literal('match'),
  id: IdSchema,
  playerIds: v.array(IdSchema),
  winnerIds: v.array(IdSchema),
});

/** An ended Hangman game, on its way to the Top Ten. */
const ScoreSchema = v.object({
  kind: v.literal('score'),
  id: IdSchema,
  edition: v.picklist(EDITIONS),
  tried: CountSchema,
  solved: CountSchema,
  list: TextSchema,
  helped: v.boolean(),
});

const PlayedSchema = v.variant('kind', [NumberRecordSchema, WordRecordSchema, MatchRecordSchema]);

export const FinishedSchema = v.variant('kind', [PlayedSchema, ScoreSchema]);

/** One line of a player's history. */
export const HistoryEntrySchema = v.object({ at: TimeSchema, played: PlayedSchema });

export type NumberRecord = v.InferOutput<typeof NumberRecordSchema>;
export type WordRecord = v.InferOutput<typeof WordRecordSchema>;
export type FinalScore = v.InferOutput<typeof ScoreSchema>;
export type Played = v.InferOutput<typeof PlayedSchema>;
export type Finished = v.InferOutput<typeof FinishedSchema>;
export type HistoryEntry = v.InferOutput<typeof HistoryEntrySchema>;

/** A new state, and whatever finished on the way to it. The two are saved as one. */
export interface Step<State> {
  state: State;
  finished: Finished[];
}

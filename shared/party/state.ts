import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../schemas';
import { SCENES } from '../words/scenes';
import { WordChoiceSchema } from '../words/schemas';
import { WordPlaySchema } from '../words/word-play';
import { FEWEST_SEATS, MOST_SEATS } from './match';

/** A player or a team. Only one of the family's players has a `playerId`. */
const SeatSchema = v.object({
  name: TextSchema,
  playerId: orElse(v.nullable(IdSchema), null),
  score: CountSchema,
});

const MatchSchema = v.pipe(
  v.object({
    id: IdSchema,
    seats: v.pipe(v.array(SeatSchema), v.minLength(FEWEST_SEATS), v.maxLength(MOST_SEATS)),
    rounds: v.pipe(CountSchema, v.minValue(1)),
    /** Where the computer draws from. Null when the players set the words. */
    choice: v.nullable(WordChoiceSchema),
    /** Words finished before this one. */
    wordNumber: CountSchema,
    /** Null until this word has been set or drawn. */
    word: v.nullable(WordPlaySchema),
    turn: CountSchema,
  }),
  v.check(({ turn, seats }) => turn < seats.length),
);

export const PartySaveSchema = v.object({
  /** The names as last typed. Null until then, when the family's players are offered. */
  lineUp: v.nullable(v.pipe(v.array(TextSchema), v.maxLength(MOST_SEATS))),
  rounds: v.pipe(CountSchema, v.minValue(1)),
  computerDraws: v.boolean(),
  choice: WordChoiceSchema,
  scene: v.picklist(SCENES),
  match: v.nullable(MatchSchema),
});

export const MatchRecordSchema = v.object({
  kind: v.literal('match'),
  game: v.literal('party'),
  id: IdSchema,
  playerIds: v.array(IdSchema),
  winnerIds: v.array(IdSchema),
});

export type MatchRecord = v.InferOutput<typeof MatchRecordSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Match = v.InferOutput<typeof MatchSchema>;
export type PartySave = v.InferOutput<typeof PartySaveSchema>;

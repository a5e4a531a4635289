import * as v from 'valibot';
import { SCENES } from '../hangman/editions';
import { RoundSchema } from '../hangman/state';
import { CountSchema, IdSchema, TextSchema } from '../schemas';
import { WordChoiceSchema } from '../words/schemas';
import { FEWEST_SEATS, MOST_SEATS } from './match';

/** A player or a team. Only one of the family's players has a `playerId`. */
const SeatSchema = v.object({
  name: TextSchema,
  playerId: v.nullable(IdSchema),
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
    word: v.nullable(RoundSchema),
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

export type Seat = v.InferOutput<typeof SeatSchema>;
export type Match = v.InferOutput<typeof MatchSchema>;
export type PartySave = v.InferOutput<typeof PartySaveSchema>;

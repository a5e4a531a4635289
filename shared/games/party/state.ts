import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { AvatarSchema, LevelSchema } from '../../players/roster';
import { SCENES } from '../../words/scenes';
import { WordChoiceSchema } from '../../words/schemas';
import { WordPlaySchema } from '../../words/word-play';
import { FEWEST_SEATS, MOST_SEATS } from './match';

/** A player or a team. Only one of the family's players has a `playerId`. */
const SeatSchema = v.object({
  name: TextSchema,
  playerId: orElse(v.nullable(IdSchema), null),
  avatar: v.optional(AvatarSchema),
  level: LevelSchema,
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
    /** Every letter passes the turn, and words and keys suit each player's level. */
    isFair: v.optional(v.boolean()),
    /** How many words the family has solved, when it plays as one against the Heckler. */
    together: v.optional(CountSchema),
  }),
  v.check(({ turn, seats }) => turn < seats.length),
);

export const PartySaveSchema = v.object({
  /** The names as last typed. Null until then, when the family's players are offered. */
  lineUp: v.nullable(v.pipe(v.array(TextSchema), v.maxLength(MOST_SEATS))),
  rounds: v.pipe(CountSchema, v.minValue(1)),
  /** Null until it is chosen. The computer then draws only with Fair play. */
  computerDraws: v.nullable(v.boolean()),
  /** Until it is chosen, Fair play is on when the players' levels differ. */
  fairPlay: v.optional(v.boolean()),
  allTogether: v.optional(v.boolean()),
  /** Null until the player chooses. Until then it is their language's list. */
  choice: v.nullable(WordChoiceSchema),
  scene: v.picklist(SCENES),
  match: v.nullable(MatchSchema),
});

/** A pictured word, whose sticker goes to the family's players who were guessing. */
const WordRecordSchema = v.object({
  kind: v.literal('party-word'),
  game: v.literal('party'),
  id: IdSchema,
  playerIds: v.array(IdSchema),
  word: TextSchema,
  picture: v.optional(TextSchema),
});

const MatchRecordSchema = v.object({
  kind: v.literal('match'),
  game: v.literal('party'),
  id: IdSchema,
  playerIds: v.array(IdSchema),
  winnerIds: v.array(IdSchema),
});

export const PartyRecordSchema = v.variant('kind', [MatchRecordSchema, WordRecordSchema]);

export type PartyRecord = v.InferOutput<typeof PartyRecordSchema>;
export type MatchRecord = v.InferOutput<typeof MatchRecordSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Match = v.InferOutput<typeof MatchSchema>;
export type PartySave = v.InferOutput<typeof PartySaveSchema>;

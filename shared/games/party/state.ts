import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { LocaleSchema } from '../../languages/locales';
import { NUMBER_GAME_IDS } from '../../numbers/rules';
import { DigitsSchema } from '../../numbers/schemas';
import { AVATARS } from '../../players/names';
import { AvatarSchema, LevelSchema } from '../../players/roster';
import { SCENES } from '../../words/scenes';
import { WordChoiceSchema } from '../../words/schemas';
import { WordPlaySchema } from '../../words/word-play';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;

export const PLAYS = ['words', 'numbers', 'both'] as const;

/** What a player can be remembered for, the most striking first. */
export const FEAT_KINDS = [
  'number',
  'stumped',
  'wholeWord',
  'finished',
  'fitted',
  'letter',
  'tried',
  'missed',
] as const;

const PlaysSchema = orElse(v.picklist(PLAYS), 'words');
const NumberGameSchema = orElse(v.picklist(NUMBER_GAME_IDS), 'bagels');

/** Who sits somewhere: one of the family by their id, or else a guest or a team by name alone. */
const SitterSchema = v.object({
  playerId: orElse(v.nullable(IdSchema), null),
  name: TextSchema,
  /** In a line-up it counts only for a guest. One of the family brings their own. */
  level: LevelSchema,
});

/** A player's name and avatar are kept up to date here, so that they outlast the player. */
const SeatSchema = v.object({
  ...SitterSchema.entries,
  avatar: orElse(AvatarSchema, AVATARS.fox),
  /** The language of the words that are drawn for this seat. With none, the match's own. */
  locale: LocaleSchema,
  score: CountSchema,
});

const FeatSchema = v.object({
  seat: CountSchema,
  kind: v.picklist(FEAT_KINDS),
  /** The word or the number that it happened at. */
  secret: TextSchema,
  guess: TextSchema,
  /** Of two of a kind, the larger is the better. */
  size: CountSchema,
});

const NumberPlaySchema = v.object({
  secret: DigitsSchema,
  guesses: v.array(DigitsSchema),
  /** What an Early reader may pick from on this turn. Empty on anyone else's. */
  offered: orElse(v.array(DigitsSchema), []),
  /** A Reader has had a guess handed back on this turn. */
  wasWarned: orElse(v.boolean(), false),
});

const MatchSchema = v.pipe(
  v.object({
    id: IdSchema,
    seats: v.pipe(v.array(SeatSchema), v.minLength(FEWEST_SEATS), v.maxLength(MOST_SEATS)),
    rounds: v.pipe(CountSchema, v.minValue(1)),
    plays: PlaysSchema,
    /** Whose rules and answers the numbers have. */
    numberGame: NumberGameSchema,
    /** Where the computer draws from. Null when the players set the words. */
    choice: v.nullable(WordChoiceSchema),
    /** Words and numbers finished before this one. */
    place: CountSchema,
    /** Null until this word has been set or drawn, and while a number is played. */
    word: v.nullable(WordPlaySchema),
    number: v.nullable(NumberPlaySchema),
    turn: CountSchema,
    /** Guesses at numbers go round the table without a break, and this is where they have got to. */
    numberTurn: orElse(CountSchema, 0),
    /** Oldest first, so that none is drawn again. */
    earlierWords: orElse(v.array(TextSchema), []),
    /** Each seat's best of each kind. */
    feats: orElse(v.array(FeatSchema), []),
    /** Every letter passes the turn, and words and keys suit each player's level. */
    isFair: orElse(v.boolean(), false),
    /** How many words and numbers the family has solved, when it plays as one against the Heckler. */
    together: v.optional(CountSchema),
  }),
  v.check(({ turn, seats }) => turn < seats.length),
);

export const MatchesSchema = v.array(MatchSchema);

/** What each player keeps of their own. */
export const OwnPartySchema = v.object({
  /** As it was last left. Null until then, when the family's players are offered. */
  lineUp: v.nullable(v.pipe(v.array(SitterSchema), v.maxLength(MOST_SEATS))),
  rounds: v.pipe(CountSchema, v.minValue(1)),
  plays: PlaysSchema,
  numberGame: NumberGameSchema,
  /** Null until it is chosen. The computer then draws only with Fair play. */
  computerDraws: v.nullable(v.boolean()),
  /** Until it is chosen, Fair play is on when the players' levels differ. */
  fairPlay: v.optional(v.boolean()),
  allTogether: v.optional(v.boolean()),
  /** Null until the player chooses. Until then it is their language's list. */
  choice: v.nullable(WordChoiceSchema),
  scene: v.picklist(SCENES),
  /** The match that this player has open. Someone else may have ended it since. */
  matchId: v.nullable(IdSchema),
});

/** `matches` are the whole family's, the latest first. */
export const PartySaveSchema = v.object({ ...OwnPartySchema.entries, matches: MatchesSchema });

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
export type Sitter = v.InferOutput<typeof SitterSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Feat = v.InferOutput<typeof FeatSchema>;
export type NumberPlay = v.InferOutput<typeof NumberPlaySchema>;
export type Match = v.InferOutput<typeof MatchSchema>;
export type OwnParty = v.InferOutput<typeof OwnPartySchema>;
export type PartySave = v.InferOutput<typeof PartySaveSchema>;

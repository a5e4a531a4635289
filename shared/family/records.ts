import * as v from 'valibot';
import { TimeSchema } from '../base/schemas';
import { FinalScoreSchema, type FinalScore } from '../games/hangman/top-ten';
import { GAME_IDS, GAMES, type GameId, type PlayedOf } from './games';

/** A finished game, in the shape that its descriptor gives. */
export type Played = PlayedOf<GameId>;
export type Finished = Played | FinalScore;

const OfGame = v.object({ game: v.picklist(GAME_IDS) });

const PlayedSchema: v.GenericSchema<unknown, Played> = v.lazy((record) =>
  v.is(OfGame, record) ? GAMES[record.game].recordSchema : v.never(),
);

export const FinishedSchema = v.union([FinalScoreSchema, PlayedSchema]);

/** One line of a player's history. */
export const HistoryEntrySchema = v.object({ at: TimeSchema, played: PlayedSchema });

export type HistoryEntry = v.InferOutput<typeof HistoryEntrySchema>;

/** Whose histories it belongs in. A game for several players names them. */
export function ownersOf(played: Played, playerId: string): string[] {
  return 'playerIds' in played ? played.playerIds : [playerId];
}

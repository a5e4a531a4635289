import * as v from 'valibot';
import { emptyOwnParty } from '../games/party/apply';
import { OwnPartySchema, type Match, type OwnParty } from '../games/party/state';
import { BookmarksSchema, type Bookmark } from '../words/bookmarks';
import { GAME_IDS, GAMES, type GameId, type SaveOf } from './games';

export type GameSaves = { [Id in GameId]: SaveOf<Id> };

/** A player's options and games in progress, with the family's matches. */
export type Saves = GameSaves & { bookmarks: Bookmark[] };

/** What is stored for one player: all but the matches. */
export type OwnSaves = Omit<Saves, 'party'> & { party: OwnParty };

function forEachGame<T>(make: (id: GameId) => T): Record<GameId, T> {
  return Object.fromEntries(GAME_IDS.map((id) => [id, make(id)])) as Record<GameId, T>;
}

/** A file from before a game was added has no save for it, and that is no damage. */
export const SavesSchema = v.object({
  ...forEachGame((id) => v.optional(GAMES[id].saveSchema, GAMES[id].emptySave)),
  party: v.optional(OwnPartySchema, emptyOwnParty),
  bookmarks: BookmarksSchema,
}) as v.GenericSchema<unknown, OwnSaves>;

export const ChangedSavesSchema = v.strictObject({
  ...forEachGame((id) => v.exactOptional(GAMES[id].saveSchema)),
  bookmarks: v.exactOptional(BookmarksSchema),
}) as v.GenericSchema<unknown, Partial<Saves>>;

export function emptySaves(): OwnSaves {
  return v.parse(SavesSchema, { bookmarks: [] });
}

export function withMatches(own: OwnSaves, matches: Match[]): Saves {
  return { ...own, party: { ...own.party, matches } };
}

/** Parts a player's own changes from any to the family's matches. */
export function parted({ party, ...others }: Partial<Saves>): {
  own: Partial<OwnSaves>;
  matches?: Match[];
} {
  if (!party) return { own: others };
  const { matches, ...own } = party;
  return { own: { ...others, party: own }, matches };
}

/** Whether a player has a game of their own to continue. */
export function hasGameInProgress(own: OwnSaves, playerId: string): boolean {
  const saves: GameSaves = withMatches(own, []);
  const isInProgress = <Id extends GameId>(id: Id): boolean =>
    GAMES[id].isInProgress(saves[id], playerId);
  return GAME_IDS.some(isInProgress);
}

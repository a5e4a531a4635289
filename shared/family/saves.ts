import * as v from 'valibot';
import { BookmarksSchema, type Bookmark } from '../words/bookmarks';
import { GAME_IDS, GAMES, type GameId, type SaveOf } from './games';

export type GameSaves = { [Id in GameId]: SaveOf<Id> };

/** One player's options and games in progress. */
export type Saves = GameSaves & { bookmarks: Bookmark[] };

function forEachGame<T>(make: (id: GameId) => T): Record<GameId, T> {
  return Object.fromEntries(GAME_IDS.map((id) => [id, make(id)])) as Record<GameId, T>;
}

/** A file from before a game was added has no save for it, and that is no damage. */
export const SavesSchema = v.object({
  ...forEachGame((id) => v.optional(GAMES[id].saveSchema, GAMES[id].emptySave)),
  bookmarks: BookmarksSchema,
}) as v.GenericSchema<unknown, Saves>;

export const ChangedSavesSchema = v.strictObject({
  ...forEachGame((id) => v.exactOptional(GAMES[id].saveSchema)),
  bookmarks: v.exactOptional(BookmarksSchema),
}) as v.GenericSchema<unknown, Partial<Saves>>;

export function emptySaves(): Saves {
  return v.parse(SavesSchema, { bookmarks: [] });
}

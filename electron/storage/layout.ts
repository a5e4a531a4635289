import { join } from 'node:path';

/** The family's files and folders, at the top of the data folder. */
export const NAMES = {
  settings: 'settings.json',
  roster: 'players.json',
  topTen: 'top-ten.json',
  players: 'players',
  lists: 'lists',
} as const;

export function playerFolder(dataFolder: string, playerId: string): string {
  return join(dataFolder, NAMES.players, playerId);
}

export function gamesPath(dataFolder: string, playerId: string): string {
  return join(playerFolder(dataFolder, playerId), 'games.json');
}

export function historyPath(dataFolder: string, playerId: string): string {
  return join(playerFolder(dataFolder, playerId), 'history.jsonl');
}

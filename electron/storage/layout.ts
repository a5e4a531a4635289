import { join } from 'node:path';
import type { Target } from './disk';

/** The family's files and folders, at the top of the data folder. */
export const NAMES = {
  settings: 'settings.json',
  roster: 'players.json',
  topTen: 'top-ten.json',
  matches: 'matches.json',
  players: 'players',
  lists: 'lists',
  recordings: 'recordings',
} as const;

/** A file at the top of the data folder, which players know by its name. */
export function topFile(dataFolder: string, name: string): Target {
  return { path: join(dataFolder, name), label: name };
}

export function playerFolder(dataFolder: string, playerId: string): string {
  return join(dataFolder, NAMES.players, playerId);
}

export function gamesPath(dataFolder: string, playerId: string): string {
  return join(playerFolder(dataFolder, playerId), 'games.json');
}

export function historyPath(dataFolder: string, playerId: string): string {
  return join(playerFolder(dataFolder, playerId), 'history.jsonl');
}

/** The docs send people to a backup of this name, so it is the same in every language. */
export const BACKUP_NAME = 'Guesswork backup.json';

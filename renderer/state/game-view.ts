import type { Component } from 'svelte';
import type { Message } from '../../shared/base/message';
import type { GameId, SaveOf } from '../../shared/family/games';
import type { HelpPage } from '../widgets/host';
import type { Lazy } from '../widgets/lazy.svelte';
import type { AppState } from './app.svelte';

/** A bright fill, on which the `--on-fill` colour can be read. */
export interface Accent {
  usual: string;
  /** One of that theme's sixteen colours. */
  1994: string;
}

/** What a game's `room.ts` exports. */
export interface Room<Id extends GameId> {
  Panel: Component<{ id: Id }>;
  /** `view` is the one that is open, as in `Run`. */
  help(where: { id: Id; save: SaveOf<Id>; view: string | null }): HelpPage[];
}

export interface PlayerInGame {
  playerId: string;
  id: GameId;
}

/** What a game's `progress.ts` exports. */
export interface GameReport {
  /** How the player is doing, in a line or two. There is none for a game that they have not played. */
  summary(app: AppState, whose: PlayerInGame): Promise<Message[]>;
  Details?: Component<PlayerInGame>;
}

/** How a game looks. All but its card and its colour are loaded when they are opened. */
export interface GameView<Id extends GameId> {
  /** The picture on its card on Home, if it has one. */
  Card?: Component<{ id: Id; save: SaveOf<Id> }>;
  accent: Accent;
  room: Lazy<Room<Id>>;
  progress: Lazy<GameReport>;
}

export type GameViews = { [Id in GameId]: GameView<Id> };

import type { Component } from 'svelte';
import type { GameId, SaveOf } from '../../shared/family/games';
import type { HelpPage } from '../widgets/host';
import type { Lazy, LazyComponent } from '../widgets/lazy.svelte';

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

/** How a game looks. All but its card and its colour are loaded when they are opened. */
export interface GameView<Id extends GameId> {
  /** The picture on its card on Home, if it has one. */
  Card?: Component<{ id: Id; save: SaveOf<Id> }>;
  accent: Accent;
  room: Lazy<Room<Id>>;
  /** Its page in Progress, if the usual totals do not suit it. */
  progress?: LazyComponent<{ playerId: string; id: GameId }>;
}

export type GameViews = { [Id in GameId]: GameView<Id> };

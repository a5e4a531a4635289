import type { Component } from 'svelte';
import type { GameId, SaveOf } from '../../shared/family/games';
import type { HelpPage } from '../widgets/host';

/** How a game looks. Its rules are in its descriptor in `shared/`. */
export interface GameView<Id extends GameId> {
  Panel: Component<{ id: Id }>;
  /** The picture on its card on Home, if it has one. */
  Card?: Component<{ id: Id; save: SaveOf<Id> }>;
  /** `view` is the one that is open, as in `Run`. */
  help(save: SaveOf<Id>, view: string | null): HelpPage[];
  /** Its page in Progress, if the usual totals do not suit it. */
  Progress?: Component<{ playerId: string }>;
  /** A colour from the tokens. */
  accent: string;
}

export type GameViews = { [Id in GameId]: GameView<Id> };

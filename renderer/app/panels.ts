import type { Component } from 'svelte';
import type { Saves } from '../../shared/family/saves';
import type { GameId } from '../../shared/games';
import type { HangmanSave } from '../../shared/hangman/state';
import { isUnderway } from '../../shared/numbers/game';
import type { NumberSave } from '../../shared/numbers/state';
import { isOver } from '../../shared/party/match';
import HangmanPanel from '../hangman/HangmanPanel.svelte';
import NumberPanel from '../numbers/NumberPanel.svelte';
import PartyPanel from '../party/PartyPanel.svelte';

interface GamePanel<Id extends GameId> {
  Panel: Component<{ id: Id }>;
  isInProgress(save: Saves[Id]): boolean;
}

const numbers = {
  Panel: NumberPanel,
  isInProgress: ({ game, reverse }: NumberSave) =>
    reverse !== null || (game !== null && isUnderway(game)),
};

const hangman = { Panel: HangmanPanel, isInProgress: ({ game }: HangmanSave) => game !== null };

const PANELS: { [Id in GameId]: GamePanel<Id> } = {
  'guess-it': numbers,
  bagels: numbers,
  hangman,
  children: hangman,
  party: { Panel: PartyPanel, isInProgress: ({ match }) => match !== null && !isOver(match) },
};

export function panelOf<Id extends GameId>(id: Id): GamePanel<Id> {
  return PANELS[id];
}

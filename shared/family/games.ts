import type { Game } from '../base/game';
import { FIRST_WORDS } from '../games/first-words/descriptor';
import { describeHangman } from '../games/hangman/descriptor';
import { describeNumberGame } from '../games/numbers/descriptor';
import { PARTY } from '../games/party/descriptor';
import { SAFES } from '../games/safes/descriptor';
import { PICTURE_SAFES } from '../games/safes/picture-descriptor';
import { SPELLING } from '../games/spelling/descriptor';
import type { ChooseWords } from '../words/word-game';

/** In the order of their keys on Home. */
const DESCRIPTORS = {
  'guess-it': describeNumberGame('guess-it'),
  bagels: describeNumberGame('bagels'),
  hangman: describeHangman('hangman'),
  children: describeHangman('children'),
  party: PARTY,
  spelling: SPELLING,
  safes: SAFES,
  'first-words': FIRST_WORDS,
  'picture-safes': PICTURE_SAFES,
};

export type GameId = keyof typeof DESCRIPTORS;
export type Screen = 'home' | GameId;

type Descriptors = typeof DESCRIPTORS;

export type SaveOf<Id extends GameId> = {
  [One in GameId]: Parameters<Descriptors[One]['apply']>[0];
}[Id];
export type ActionOf<Id extends GameId> = {
  [One in GameId]: Parameters<Descriptors[One]['apply']>[1];
}[Id];
export type PlayedOf<Id extends GameId> = {
  [One in GameId]: Parameters<Descriptors[One]['attemptOf']>[0];
}[Id];
export type NewsOf<Id extends GameId> = {
  [One in GameId]: NonNullable<ReturnType<Descriptors[One]['apply']>['news']>;
}[Id];

export type FinishedOf<Id extends GameId> = {
  [One in GameId]: ReturnType<Descriptors[One]['apply']>['finished'][number];
}[Id];

export const GAMES: {
  [Id in GameId]: Game<SaveOf<Id>, ActionOf<Id>, PlayedOf<Id>, NewsOf<Id>, FinishedOf<Id>>;
} = DESCRIPTORS;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** A game that is reached through another has no key or `--game` name, and no card on the usual Home. */
export const PART_OF: Partial<Record<GameId, GameId>> = {
  'first-words': 'children',
  'picture-safes': 'safes',
};

/** Those with a card on Home and a name on the command line. */
export const CARD_IDS = GAME_IDS.filter((id) => !PART_OF[id]);

export type WordGameId = { [Id in GameId]: ChooseWords extends ActionOf<Id> ? Id : never }[GameId];

export function isWordGame(screen: Screen): screen is WordGameId {
  return screen !== 'home' && GAMES[screen].playsLists;
}

export const WORD_GAME_IDS = GAME_IDS.filter(isWordGame);

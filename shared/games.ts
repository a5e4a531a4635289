import { FIRST_WORDS } from './first-words/descriptor';
import type { ChooseWords, Game } from './game';
import { describeHangman } from './hangman/descriptor';
import { describeNumberGame } from './numbers/descriptor';
import { PARTY } from './party/descriptor';
import { SAFES } from './safes/descriptor';
import { SPELLING } from './spelling/descriptor';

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

export const GAMES: { [Id in GameId]: Game<SaveOf<Id>, ActionOf<Id>, PlayedOf<Id>, NewsOf<Id>> } =
  DESCRIPTORS;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** Those with a card on Home and a name on the command line. */
export const CARD_IDS = GAME_IDS.filter((id) => !GAMES[id].partOf);

export type WordGameId = { [Id in GameId]: ChooseWords extends ActionOf<Id> ? Id : never }[GameId];

export function isWordGame(screen: Screen): screen is WordGameId {
  return screen !== 'home' && GAMES[screen].playsLists;
}

export const WORD_GAME_IDS = GAME_IDS.filter(isWordGame);

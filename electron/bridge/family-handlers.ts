import type { Handlers, Household, RequestName } from '../../shared/bridge/contract';
import { Progress } from '../../shared/family/progress';
import {
  addPlayer,
  editPlayer,
  pickOrAddPlayer,
  removePlayer,
  selectPlayer,
  type Roster,
} from '../../shared/family/roster';
import { erase, undoErase } from '../../shared/hangman/top-ten';
import type { Translator } from '../../shared/messages/translator';
import { findPuzzle } from '../../shared/numbers/waiting';
import { accept, type Result } from '../../shared/result';
import { DataFolder } from '../data/data-folder';

const MISSED_WORDS_SHOWN = 12;

type Names =
  | Extract<RequestName, `${string}Player`>
  | 'saveSettings'
  | 'saveGames'
  | 'progress'
  | 'wordsToPractise'
  | 'puzzleResults'
  | 'topTen'
  | 'eraseTopTen'
  | 'undoEraseTopTen';

export function familyHandlers(data: DataFolder, t: Translator): Handlers<Names> {
  const adopt = (roster: Roster): Household => {
    data.family.changeRoster(roster);
    return data.family.household();
  };
  const adoptIfAccepted = (roster: Result<Roster>): Result<Household> =>
    roster.ok ? accept(adopt(roster.value)) : roster;
  const progressOf = (playerId: string): Progress => data.family.historyOf(playerId).progress();
  const surprises = t.lines('name.surprises');
  return {
    saveSettings: (settings) => data.settings.save(settings),
    saveGames: ({ playerId, saves, finished }) =>
      data.family.saveGames(playerId, saves, finished, new Date()),
    selectPlayer: ({ id }) => adopt(selectPlayer(data.family.roster, id)),
    addPlayer: ({ name }) =>
      adoptIfAccepted(addPlayer(data.family.roster, name, surprises, Math.random)),
    pickOrAddPlayer: ({ name }) =>
      adoptIfAccepted(pickOrAddPlayer(data.family.roster, name, surprises, Math.random)),
    editPlayer: (player) => adoptIfAccepted(editPlayer(data.family.roster, player)),
    removePlayer: ({ id }) => adopt(removePlayer(data.family.roster, id, new Date(), Math.random)),
    bringBackPlayer: ({ id }) => {
      data.family.bringBack(id);
      return data.family.household();
    },
    progress: ({ playerId, game }) => {
      const progress = progressOf(playerId);
      return { ...progress.of(game), missed: progress.mostMissed(game, MISSED_WORDS_SHOWN) };
    },
    wordsToPractise: ({ edition }) => {
      const words = progressOf(data.family.roster.currentId).toPractise(edition);
      return { count: words.length, next: words[0] ?? null };
    },
    puzzleResults: ({ game, code }) =>
      data.family.roster.players.map(({ id }) => ({
        playerId: id,
        firstTry: progressOf(id).firstTry(code),
        guessesSoFar: findPuzzle(data.family.savesOf(id)[game], code)?.guesses.length ?? 0,
      })),
    topTen: ({ edition }) => data.topTen.of(edition),
    eraseTopTen: ({ edition }) => data.topTen.change(edition, erase),
    undoEraseTopTen: ({ edition }) => data.topTen.change(edition, undoErase),
  };
}

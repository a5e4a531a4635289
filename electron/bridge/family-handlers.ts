import type { Handlers, Household } from '../../shared/bridge/contract';
import {
  editPlayer,
  pickOrCreate,
  removePlayer,
  selectPlayer,
  type Roster,
} from '../../shared/family/roster';
import { erase, undoErase } from '../../shared/hangman/top-ten';
import { accept, type Result } from '../../shared/result';
import { trimHeap } from '../heap';
import type { DataFolder } from '../storage/data-folder';

const MISSED_WORDS_SHOWN = 12;

type Names =
  | 'saveSettings'
  | 'saveGames'
  | `${'select' | 'name' | 'edit' | 'remove'}Player`
  | 'progress'
  | 'wordsToPractise'
  | 'puzzleResults'
  | 'topTen'
  | 'eraseTopTen'
  | 'undoEraseTopTen';

export function familyHandlers(data: DataFolder): Handlers<Names> {
  const adopt = (roster: Result<Roster>): Result<Household> =>
    roster.ok ? accept(data.family.changeRoster(roster.value)) : roster;
  return {
    saveSettings: (settings) => data.settings.save(settings),
    saveGames: ({ playerId, saves, finished }) => {
      data.family.saveGames(playerId, saves, finished, new Date());
      // The end of a game is when a key is least likely to have to wait for this.
      if (finished.length > 0) void trimHeap();
    },
    selectPlayer: ({ id }) => data.family.changeRoster(selectPlayer(data.family.roster, id)),
    namePlayer: ({ name }) => adopt(pickOrCreate(data.family.roster, name, Math.random)),
    editPlayer: (player) => adopt(editPlayer(data.family.roster, player, Math.random)),
    removePlayer: ({ id }) =>
      data.family.changeRoster(removePlayer(data.family.roster, id, Math.random)),
    progress: ({ playerId, game }) => {
      const progress = data.family.historyOf(playerId).progress();
      return { ...progress.of(game), missed: progress.mostMissed(game, MISSED_WORDS_SHOWN) };
    },
    wordsToPractise: ({ edition }) => {
      const words = data.family
        .historyOf(data.family.roster.currentId)
        .progress()
        .toPractise(edition);
      return { count: words.length, next: words[0] ?? null };
    },
    puzzleResults: ({ code }) =>
      data.family.roster.players.map(({ id }) => ({
        playerId: id,
        result: data.family.historyOf(id).progress().firstTry(code),
      })),
    topTen: ({ edition }) => data.topTen.table(edition),
    eraseTopTen: ({ edition }) => data.topTen.change(edition, erase),
    undoEraseTopTen: ({ edition }) => data.topTen.change(edition, undoErase),
  };
}

import { skillIn } from '../../shared/family/skill';
import type { Step } from '../../shared/base/game';
import { accept, type Result } from '../../shared/base/result';
import type { Handlers, Household, Naming, RequestName } from '../../shared/bridge/contract';
import {
  GAMES,
  type ActionOf,
  type FinishedOf,
  type SaveOf,
  type WordGameId,
} from '../../shared/family/games';
import type { FollowWords } from '../../shared/family/missed-words';
import { Progress } from '../../shared/family/progress';
import { erase, undoErase } from '../../shared/games/hangman/top-ten';
import { findPuzzle } from '../../shared/games/numbers/waiting';
import type { Translator } from '../../shared/messages/translator';
import {
  addBesideGuest,
  addPlayer,
  editPlayer,
  erasePlayer,
  namedGuest,
  pickOrAddPlayer,
  removePlayer,
  selectPlayer,
  type Roster,
} from '../../shared/players/roster';
import type { WordChoice } from '../../shared/words/types';
import type { ChooseWords } from '../../shared/words/word-game';
import { DataFolder } from '../data/data-folder';

const MISSED_WORDS_SHOWN = 12;

type Names =
  | Extract<RequestName, `${string}Player`>
  | 'saveSettings'
  | 'saveGames'
  | 'progress'
  | 'skill'
  | 'gameOf'
  | 'album'
  | 'giveWords'
  | 'wordsToPractise'
  | 'puzzleResults'
  | 'topTen'
  | 'eraseTopTen'
  | 'undoEraseTopTen';

function withWords<Id extends WordGameId>(
  game: Id,
  save: SaveOf<Id>,
  choice: WordChoice,
): Step<SaveOf<Id>, FinishedOf<Id>, unknown> {
  const action: ChooseWords = { type: 'chooseWords', choice };
  return GAMES[game].apply(save, action as ActionOf<Id>, Math.random);
}

export function familyHandlers(data: DataFolder, t: Translator): Handlers<Names> {
  const adopt = (roster: Roster): Household => {
    data.family.changeRoster(roster);
    return data.family.household();
  };
  /** Every way of giving a name comes through here, so that none takes a guest's games unasked. */
  const adoptNamed = (named: Result<Roster>, takesGuestsGames?: boolean): Result<Naming> => {
    if (!named.ok) return named;
    const { family } = data;
    const heir = namedGuest(family.roster, named.value);
    if (!heir || takesGuestsGames || !family.hasPlayed(heir.id)) return accept(adopt(named.value));
    if (takesGuestsGames === undefined) return accept({ heir: heir.name });
    return accept(adopt(addBesideGuest(family.roster, heir, Math.random)));
  };
  const progressOf = (playerId: string): Progress => data.family.historyOf(playerId).progress();
  const follow: FollowWords = (words) => data.lists.playing.follow(words);
  const surprises = (): readonly string[] => t.lines('name.surprises');
  return {
    saveSettings: (settings) => data.settings.save(settings),
    saveGames: ({ playerId, saves, finished, isDraft }) =>
      isDraft && finished.length === 0
        ? data.family.saveDraft(playerId, saves)
        : data.family.saveGames(playerId, saves, finished, new Date()),
    selectPlayer: ({ id }) => adopt(selectPlayer(data.family.roster, id)),
    addPlayer: ({ name, takesGuestsGames }) =>
      adoptNamed(addPlayer(data.family.roster, name, surprises(), Math.random), takesGuestsGames),
    pickOrAddPlayer: ({ name, takesGuestsGames }) =>
      adoptNamed(
        pickOrAddPlayer(data.family.roster, name, surprises(), Math.random),
        takesGuestsGames,
      ),
    editPlayer: ({ takesGuestsGames, ...player }) =>
      adoptNamed(editPlayer(data.family.roster, player), takesGuestsGames),
    removePlayer: ({ id }) => adopt(removePlayer(data.family.roster, id, new Date(), Math.random)),
    bringBackPlayer: ({ id }) => {
      data.family.bringBack(id);
      return data.family.household();
    },
    erasePlayer: ({ id }) => adopt(erasePlayer(data.family.roster, id)),
    progress: async ({ playerId, game }) => {
      const progress = progressOf(playerId);
      const missed = await progress.missedIn(game).mostMissed(MISSED_WORDS_SHOWN, follow);
      return { ...progress.of(game), missed };
    },
    skill: ({ playerId, game }) => skillIn(data.family.historyOf(playerId).entries(), game),
    gameOf: ({ playerId, game }) => ({
      save: data.family.savesOf(playerId)[game],
      records: data.family
        .historyOf(playerId)
        .entries()
        .flatMap(({ played }) => (played.game === game ? played : [])),
    }),
    album: ({ playerId }) => data.lists.playing.album(progressOf(playerId).solved),
    giveWords: ({ playerId, game, choice }) => {
      const { save, finished } = withWords(game, data.family.savesOf(playerId)[game], choice);
      data.family.saveGames(playerId, { [game]: save }, finished, new Date());
    },
    wordsToPractise: ({ edition }) =>
      progressOf(data.family.roster.currentId).missedIn(edition).toPractise(follow),
    puzzleResults: ({ game, code }) =>
      data.family.roster.players.map(({ id }) => ({
        playerId: id,
        firstTry: data.family.historyOf(id).firstTry(code),
        guessesSoFar: findPuzzle(data.family.savesOf(id)[game], code)?.guesses.length ?? 0,
      })),
    topTen: ({ edition }) => data.topTen.of(edition),
    eraseTopTen: ({ edition }) => data.topTen.change(edition, erase),
    undoEraseTopTen: ({ edition }) => data.topTen.change(edition, undoErase),
  };
}

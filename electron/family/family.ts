import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { message, type Message } from '../../shared/base/message';
import type { Household } from '../../shared/bridge/contract';
import { ownersOf, type Finished } from '../../shared/family/records';
import {
  emptySaves,
  hasGameInProgress,
  parted,
  SavesSchema,
  withMatches,
  type OwnSaves,
  type Saves,
} from '../../shared/family/saves';
import { withPlayersOf } from '../../shared/games/party/matches';
import type { Match } from '../../shared/games/party/state';
import { displayName } from '../../shared/players/names';
import { bringBackPlayer, everyoneIn, type Player, type Roster } from '../../shared/players/roster';
import { Disk, type Target } from '../storage/disk';
import { discard } from '../storage/files';
import { jsonFormat } from '../storage/formats';
import { gamesPath, historyPath, playerFolder } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';
import { History } from './history';
import { MatchesFile, type Matches } from './matches-file';
import { Outbox, OutboxSchema, type Addressee, type Posted } from './outbox';
import { TopTenFile } from './top-ten-file';

const GamesFileSchema = v.object({ saves: SavesSchema, outbox: OutboxSchema });

type GamesFile = v.InferOutput<typeof GamesFileSchema>;

const GAMES_FORMAT = jsonFormat({
  kind: 'games',
  schema: GamesFileSchema,
  empty: () => ({ saves: emptySaves(), outbox: [] }),
});

/** The players, their matches, and each one's games and history. A player's files are opened when first needed. */
export class Family {
  readonly #games = new Map<string, Outbox<GamesFile>>();
  readonly #histories = new Map<string, History>();
  readonly #matches: Outbox<Matches>;
  readonly #matchesFile: MatchesFile;

  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
    private readonly rosterFile: StoredFile<Roster>,
    private readonly topTen: TopTenFile,
  ) {
    this.#matchesFile = new MatchesFile(folder, disk);
    this.#matches = new Outbox(this.#matchesFile, disk, (posted) =>
      this.#addresseesOf(posted, this.roster.currentId),
    );
    this.#matches.resume();
  }

  get matches(): Match[] {
    return this.#matchesFile.value.matches;
  }

  get roster(): Roster {
    return this.rosterFile.value;
  }

  /** Opens every player's files, and says why one of them cannot be used. */
  findProblem(): Message | undefined {
    const files = everyoneIn(this.roster).flatMap(({ id }) => [
      this.#gamesOf(id).file,
      this.historyOf(id),
    ]);
    return [this.rosterFile, this.#matchesFile, ...files].find(({ problem }) => problem)?.problem;
  }

  household(): Household {
    return { roster: this.roster, saves: this.savesOf(this.roster.currentId) };
  }

  /** Deletes the files of anyone who is now neither a player nor removed. */
  changeRoster(roster: Roster): void {
    this.disk.writeDrafts();
    const keptIds = everyoneIn(roster).map(({ id }) => id);
    const gone = everyoneIn(this.roster).filter(({ id }) => !keptIds.includes(id));
    if (!isDeepStrictEqual(roster, this.roster)) this.rosterFile.save(roster);
    if (this.rosterFile.problem) return;
    this.topTen.followNames(everyoneIn(roster));
    this.#matchesFile.followPlayers(roster);
    for (const { id } of gone) {
      const path = playerFolder(this.folder, id);
      this.#games.delete(id);
      this.#histories.delete(id);
      this.disk.forget(path);
      discard(path);
    }
  }

  /** The guest who took over when the last player was removed goes again, unless they have played. */
  bringBack(playerId: string): void {
    const roster = bringBackPlayer(this.roster, playerId);
    const players = roster.players.filter(
      ({ id, name }) =>
        id === playerId || name !== null || !isDeepStrictEqual(this.ownSavesOf(id), emptySaves()),
    );
    const isCurrentKept = players.some(({ id }) => id === roster.currentId);
    if (roster === this.roster) return;
    this.changeRoster({
      ...roster,
      players,
      currentId: isCurrentKept ? roster.currentId : playerId,
    });
  }

  ownSavesOf(playerId: string): OwnSaves {
    return this.#gamesOf(playerId).file.value.saves;
  }

  savesOf(playerId: string): Saves {
    return withMatches(this.ownSavesOf(playerId), this.matches);
  }

  hasPlayed(playerId: string): boolean {
    return (
      hasGameInProgress(this.ownSavesOf(playerId), playerId) ||
      this.historyOf(playerId).entries().length > 0
    );
  }

  historyOf(playerId: string): History {
    // Opening the games delivers any that a kill left in the outbox.
    this.#gamesOf(playerId);
    const history =
      this.#histories.get(playerId) ??
      new History(this.#target(playerId, historyPath), playerId, this.disk);
    this.#histories.set(playerId, history);
    return history;
  }

  saveGames(playerId: string, changes: Partial<Saves>, finished: Finished[], now: Date): void {
    const [games, { own, matches }] = [this.#gamesOf(playerId), parted(changes)];
    const isOfMatch = ({ game }: Finished): boolean => game === 'party';
    // The match goes first: if a kill parts the two, its players still find it waiting.
    this.#saveMatches(matches ?? this.matches, finished.filter(isOfMatch), now);
    const before = games.file.value.saves;
    const [saves, owned] = [{ ...before, ...own }, finished.filter((one) => !isOfMatch(one))];
    if (owned.length > 0 || !isDeepStrictEqual(saves, before)) games.save({ saves }, owned, now);
  }

  #saveMatches(played: Match[], finished: Finished[], now: Date): void {
    // A move may have been made while a new name was on its way to the window.
    const matches = withPlayersOf(played, this.roster);
    if (finished.length > 0 || !isDeepStrictEqual(matches, this.matches))
      this.#matches.save({ matches }, finished, now);
  }

  saveDraft(playerId: string, changes: Partial<Saves>): void {
    const { file } = this.#gamesOf(playerId);
    file.saveDraft({ ...file.value, saves: { ...file.value.saves, ...parted(changes).own } });
  }

  #player(playerId: string): Player {
    const player = everyoneIn(this.roster).find(({ id }) => id === playerId);
    if (!player) throw new Error('Refused a message about an unknown player.');
    return player;
  }

  #target(playerId: string, pathOf: typeof gamesPath): Target {
    const path = pathOf(this.folder, playerId);
    const name = displayName(this.#player(playerId));
    return { path, label: message('file.ofPlayer', { name, file: basename(path) }) };
  }

  #gamesOf(playerId: string): Outbox<GamesFile> {
    const opened = this.#games.get(playerId);
    if (opened) return opened;
    const file = new StoredFile(this.#target(playerId, gamesPath), GAMES_FORMAT, this.disk);
    const games = new Outbox(file, this.disk, (posted) => this.#addresseesOf(posted, playerId));
    this.#games.set(playerId, games);
    games.resume();
    return games;
  }

  #addresseesOf({ at, finished }: Posted, playerId: string): Addressee[] {
    const { topTen } = this;
    if (finished.kind === 'score') {
      return [{ file: topTen, deliver: () => topTen.offer(finished, this.#player(playerId), at) }];
    }
    const owners = ownersOf(finished, playerId);
    return everyoneIn(this.roster)
      .flatMap(({ id }) => (owners.includes(id) ? this.historyOf(id) : []))
      .map((file) => ({ file, deliver: (how) => file[how]({ at, played: finished }) }));
  }
}

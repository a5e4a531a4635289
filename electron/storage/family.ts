import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Household } from '../../shared/bridge/contract';
import { AVATARS, displayName } from '../../shared/family/names';
import { FinishedSchema, type Finished } from '../../shared/family/records';
import { RosterSchema, guestRoster, type Player, type Roster } from '../../shared/family/roster';
import { SavesSchema, emptySaves, type Saves } from '../../shared/family/saves';
import { IdSchema, TimeSchema } from '../../shared/schemas';
import type { Disk } from './disk';
import { History } from './history';
import { NAMES, gamesPath, historyPath, playerFolder } from './layout';
import { StoredFile, type Writer } from './stored-file';
import type { TopTenFile } from './top-ten-file';

const FIRST_PLAYER = 'first';

const GamesFileSchema = v.object({
  saves: SavesSchema,
  /**
   * Finished games not yet known to be in the history or the Top Ten. They are written together
   * with the move that finished them, so a kill at any moment neither loses nor repeats one.
   */
  outbox: v.array(v.object({ at: TimeSchema, finished: FinishedSchema })),
});

type GamesFile = v.InferOutput<typeof GamesFileSchema>;

/** With no list of players, each folder of games still gets an owner. */
function rosterFromFolders(dataFolder: string): Roster {
  const folder = join(dataFolder, NAMES.players);
  const ids = existsSync(folder) ? readdirSync(folder).filter((name) => v.is(IdSchema, name)) : [];
  const [currentId = FIRST_PLAYER] = ids;
  if (ids.length <= 1) return guestRoster(currentId);
  return {
    currentId,
    players: ids.map((id, n) => ({ id, name: `Player ${n + 1}`, avatar: AVATARS.Fox })),
  };
}

/** The players, with each one's games and history. A player's files are opened when first needed. */
export class Family {
  readonly #roster: StoredFile<Roster>;
  readonly #games = new Map<string, StoredFile<GamesFile>>();
  readonly #histories = new Map<string, History>();

  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
    private readonly topTen: TopTenFile,
    storeWriter: Writer,
  ) {
    const format = {
      holds: 'the players',
      schema: RosterSchema,
      empty: () => rosterFromFolders(folder),
    };
    this.#roster = new StoredFile(join(folder, NAMES.roster), format, disk, storeWriter);
  }

  get roster(): Roster {
    return this.#roster.value;
  }

  household(): Household {
    return { roster: this.roster, saves: this.savesOf(this.roster.currentId) };
  }

  changeRoster(roster: Roster): Household {
    const removed = this.roster.players.filter(({ id }) =>
      roster.players.every((kept) => kept.id !== id),
    );
    this.#roster.save(roster);
    for (const { id } of removed) {
      this.#games.delete(id);
      this.#histories.delete(id);
      const folder = playerFolder(this.folder, id);
      if (this.#roster.writable)
        this.disk.write(folder, () => rmSync(folder, { recursive: true, force: true }));
    }
    return this.household();
  }

  savesOf(playerId: string): Saves {
    return this.#gamesFile(playerId).value.saves;
  }

  historyOf(playerId: string): History {
    const history =
      this.#histories.get(playerId) ??
      new History(historyPath(this.folder, playerId), this.#player(playerId), this.disk);
    this.#histories.set(playerId, history);
    return history;
  }

  saveGames(playerId: string, saves: Saves, finished: Finished[], now: Date): void {
    const file = this.#gamesFile(playerId);
    const posted = finished.map((game) => ({ at: now.toISOString(), finished: game }));
    file.save({ saves, outbox: [...file.value.outbox, ...posted] });
    for (const { at, finished: game } of posted) this.#deliver(playerId, at, game, 'add');
    this.#emptyOutbox(file);
  }

  #player(playerId: string): Player {
    const player = this.roster.players.find(({ id }) => id === playerId);
    if (!player) throw new Error('Refused a message about an unknown player.');
    return player;
  }

  #gamesFile(playerId: string): StoredFile<GamesFile> {
    const opened = this.#games.get(playerId);
    if (opened) return opened;
    const format = {
      holds: `${displayName(this.#player(playerId))}'s games`,
      schema: GamesFileSchema,
      empty: () => ({ saves: emptySaves(), outbox: [] }),
    };
    const file = new StoredFile(gamesPath(this.folder, playerId), format, this.disk);
    this.#games.set(playerId, file);
    for (const { at, finished } of file.value.outbox)
      this.#deliver(playerId, at, finished, 'addIfMissing');
    this.#emptyOutbox(file);
    return file;
  }

  #deliver(playerId: string, at: string, finished: Finished, how: 'add' | 'addIfMissing'): void {
    if (finished.kind === 'score')
      return this.topTen.offer(finished, displayName(this.#player(playerId)), at);
    const owners = finished.kind === 'match' ? finished.playerIds : [playerId];
    for (const { id } of this.roster.players) {
      if (owners.includes(id)) this.historyOf(id)[how]({ at, played: finished });
    }
  }

  #emptyOutbox(file: StoredFile<GamesFile>): void {
    if (file.value.outbox.length > 0 && this.disk.isUpToDate)
      file.save({ ...file.value, outbox: [] });
  }
}

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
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
import { StoredFile } from './stored-file';
import type { TopTenFile } from './top-ten-file';
import type { Writer } from './versioned';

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

type Posted = GamesFile['outbox'][number];

function playerFolders(dataFolder: string): string[] {
  try {
    return readdirSync(join(dataFolder, NAMES.players)).filter((name) => v.is(IdSchema, name));
  } catch {
    // If it is there but out of reach, opening a player's games says so.
    return [];
  }
}

/** With no list of players, each folder of games still gets an owner. */
function rosterFromFolders(dataFolder: string): Roster {
  const ids = playerFolders(dataFolder);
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

  /** Opens every player's files, and says why one of them cannot be used. */
  findProblem(): string | undefined {
    const files = this.roster.players.flatMap(({ id }) => [
      this.#gamesFile(id),
      this.historyOf(id),
    ]);
    return [this.#roster, ...files].find(({ problem }) => problem)?.problem;
  }

  household(): Household {
    return { roster: this.roster, saves: this.savesOf(this.roster.currentId) };
  }

  changeRoster(roster: Roster): Household {
    const removed = this.roster.players.filter(({ id }) =>
      roster.players.every((kept) => kept.id !== id),
    );
    // Picking whoever is playing already is common, and would load electron-store for nothing.
    if (!isDeepStrictEqual(roster, this.roster)) this.#roster.save(roster);
    for (const { id } of removed) {
      this.#games.delete(id);
      this.#histories.delete(id);
      const folder = playerFolder(this.folder, id);
      if (!this.#roster.problem)
        this.disk.write(folder, () => rmSync(folder, { recursive: true, force: true }));
    }
    return this.household();
  }

  savesOf(playerId: string): Saves {
    return this.#gamesFile(playerId).value.saves;
  }

  historyOf(playerId: string): History {
    // Opening the games delivers any that a kill left in the outbox.
    this.#gamesFile(playerId);
    const history =
      this.#histories.get(playerId) ??
      new History(historyPath(this.folder, playerId), this.#player(playerId), this.disk);
    this.#histories.set(playerId, history);
    return history;
  }

  saveGames(playerId: string, changes: Partial<Saves>, finished: Finished[], now: Date): void {
    const file = this.#gamesFile(playerId);
    const posted = finished.map((game) => ({ at: now.toISOString(), finished: game }));
    const saves = { ...file.value.saves, ...changes };
    file.save({ saves, outbox: [...file.value.outbox, ...posted] });
    for (const game of posted) this.#deliver(playerId, game, 'add');
    this.#emptyOutbox(playerId);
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
    for (const game of file.value.outbox) this.#deliver(playerId, game, 'addIfMissing');
    this.#emptyOutbox(playerId);
    return file;
  }

  #historiesFor(playerId: string, finished: Finished): History[] {
    const owners = finished.kind === 'match' ? finished.playerIds : [playerId];
    return this.roster.players.flatMap(({ id }) => (owners.includes(id) ? this.historyOf(id) : []));
  }

  #deliver(playerId: string, { at, finished }: Posted, how: 'add' | 'addIfMissing'): void {
    if (finished.kind === 'score')
      return this.topTen.offer(finished, displayName(this.#player(playerId)), at);
    for (const history of this.#historiesFor(playerId, finished))
      history[how]({ at, played: finished });
  }

  /** A game stays in the outbox for as long as a file that it belongs in cannot be used. */
  #emptyOutbox(playerId: string): void {
    const isHeldUp = ({ finished }: Posted): boolean =>
      (finished.kind === 'score' ? [this.topTen] : this.#historiesFor(playerId, finished)).some(
        ({ problem }) => problem,
      );
    this.disk.whenUpToDate(playerId, () => {
      const file = this.#games.get(playerId);
      if (!file) return;
      const outbox = file.value.outbox.filter(isHeldUp);
      if (outbox.length < file.value.outbox.length) file.save({ ...file.value, outbox });
    });
  }
}

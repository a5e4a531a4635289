import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { message, type Message } from '../../shared/base/message';
import { TimeSchema } from '../../shared/base/schemas';
import type { Household } from '../../shared/bridge/contract';
import { FinishedSchema, ownersOf, type Finished, type Played } from '../../shared/family/records';
import { emptySaves, SavesSchema, type Saves } from '../../shared/family/saves';
import { displayName } from '../../shared/players/names';
import { bringBackPlayer, everyoneIn, type Player, type Roster } from '../../shared/players/roster';
import { Disk, type Target } from '../storage/disk';
import { discard } from '../storage/files';
import { jsonFormat } from '../storage/formats';
import { gamesPath, historyPath, playerFolder } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';
import { History } from './history';
import { TopTenFile } from './top-ten-file';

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

const GAMES_FORMAT = jsonFormat({
  kind: 'games',
  schema: GamesFileSchema,
  empty: () => ({ saves: emptySaves(), outbox: [] }),
});

/** The players, with each one's games and history. A player's files are opened when first needed. */
export class Family {
  readonly #games = new Map<string, StoredFile<GamesFile>>();
  readonly #histories = new Map<string, History>();

  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
    private readonly rosterFile: StoredFile<Roster>,
    private readonly topTen: TopTenFile,
  ) {}

  get roster(): Roster {
    return this.rosterFile.value;
  }

  /** Opens every player's files, and says why one of them cannot be used. */
  findProblem(): Message | undefined {
    const files = everyoneIn(this.roster).flatMap(({ id }) => [
      this.#gamesFile(id),
      this.historyOf(id),
    ]);
    return [this.rosterFile, ...files].find(({ problem }) => problem)?.problem;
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
        id === playerId || name !== null || !isDeepStrictEqual(this.savesOf(id), emptySaves()),
    );
    const isCurrentKept = players.some(({ id }) => id === roster.currentId);
    if (roster === this.roster) return;
    this.changeRoster({
      ...roster,
      players,
      currentId: isCurrentKept ? roster.currentId : playerId,
    });
  }

  savesOf(playerId: string): Saves {
    return this.#gamesFile(playerId).value.saves;
  }

  historyOf(playerId: string): History {
    // Opening the games delivers any that a kill left in the outbox.
    this.#gamesFile(playerId);
    const history =
      this.#histories.get(playerId) ??
      new History(this.#target(playerId, historyPath), playerId, this.disk);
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

  saveDraft(playerId: string, changes: Partial<Saves>): void {
    const file = this.#gamesFile(playerId);
    file.saveDraft({ ...file.value, saves: { ...file.value.saves, ...changes } });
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

  #gamesFile(playerId: string): StoredFile<GamesFile> {
    const opened = this.#games.get(playerId);
    if (opened) return opened;
    const file = new StoredFile(this.#target(playerId, gamesPath), GAMES_FORMAT, this.disk);
    this.#games.set(playerId, file);
    for (const game of file.value.outbox) this.#deliver(playerId, game, 'addIfMissing');
    this.#emptyOutbox(playerId);
    this.disk.keepChecking(`${file.path} outbox`, () => this.#emptyOutbox(playerId));
    return file;
  }

  #historiesFor(playerId: string, played: Played): History[] {
    const owners = ownersOf(played, playerId);
    return everyoneIn(this.roster).flatMap(({ id }) =>
      owners.includes(id) ? this.historyOf(id) : [],
    );
  }

  #deliver(playerId: string, { at, finished }: Posted, how: 'add' | 'addIfMissing'): void {
    if (finished.kind === 'score') return this.topTen.offer(finished, this.#player(playerId), at);
    for (const history of this.#historiesFor(playerId, finished))
      history[how]({ at, played: finished });
  }

  /** A game stays in the outbox until every file that it belongs in has been written. */
  #emptyOutbox(playerId: string): void {
    const isHeldUp = ({ finished }: Posted): boolean =>
      (finished.kind === 'score' ? [this.topTen] : this.#historiesFor(playerId, finished)).some(
        ({ path, problem }) => problem || this.disk.isWaiting(path),
      );
    const file = this.#gamesFile(playerId);
    const outbox = file.value.outbox.filter(isHeldUp);
    if (outbox.length < file.value.outbox.length) file.save({ ...file.value, outbox });
  }
}

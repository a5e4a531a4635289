import type { Step } from '../../shared/base/game';
import type { Random } from '../../shared/base/random';
import { accept, cancelled, refuseWith, type Result } from '../../shared/base/result';
import type { Household, Naming } from '../../shared/bridge/contract';
import {
  GAMES,
  type ActionOf,
  type FinishedOf,
  type GameId,
  type NewsOf,
  type PlayedOf,
  type SaveOf,
  type WordGameId,
} from '../../shared/family/games';
import type { Finished } from '../../shared/family/records';
import { withMatches, type GameSaves, type Saves } from '../../shared/family/saves';
import { withPlayersOf } from '../../shared/games/party/matches';
import { currentPlayer, type Player, type Roster } from '../../shared/players/roster';
import { withBookmark, type Bookmark } from '../../shared/words/bookmarks';
import type { WordChoice } from '../../shared/words/types';
import type { Ask } from './app.svelte';
import { GuestQuestion } from './guest-question.svelte';

export type StepOf<Id extends GameId> = Step<SaveOf<Id>, FinishedOf<Id>, NewsOf<Id>>;

/** The players, and the games of whoever is playing. A save changes only by `play`. */
export class CurrentHousehold {
  readonly guestQuestion = new GuestQuestion();
  #roster: Roster;
  #saves: Saves;

  constructor(
    private readonly ask: Ask,
    { roster, saves }: Household,
    private readonly random: Random,
  ) {
    this.#roster = $state.raw(roster);
    this.#saves = $state.raw(saves);
  }

  get roster(): Roster {
    return this.#roster;
  }

  get bookmarks(): Bookmark[] {
    return this.#saves.bookmarks;
  }

  get player(): Player {
    return currentPlayer(this.roster);
  }

  saveOf<Id extends GameId>(game: Id): SaveOf<Id> {
    const saves: GameSaves = this.#saves;
    return saves[game];
  }

  /** Applies an action, shows the result, and has it stored. */
  play<Id extends GameId>(game: Id, action: ActionOf<Id>): StepOf<Id> {
    const before = this.saveOf(game);
    const step = GAMES[game].apply(before, action, this.random);
    if (step.save !== before) this.#store({ [game]: step.save }, step.finished, step.isDraft);
    return step;
  }

  /** The answer, unless someone else is playing by the time that it comes. */
  async ifSamePlayer<T>(answer: Promise<T>): Promise<T | undefined> {
    const asker = this.roster.currentId;
    const value = await answer;
    return this.roster.currentId === asker ? value : undefined;
  }

  /** For a form, which stays open if the action is refused. */
  submit<Id extends GameId>(game: Id, action: ActionOf<Id>): Result<StepOf<Id>> {
    const step = this.play(game, action);
    return step.problem ? refuseWith(step.problem) : accept(step);
  }

  /** Makes these the words of any players, in one game. Every way of choosing words ends here. */
  async giveWords(
    playerIds: readonly string[],
    game: WordGameId,
    choice: WordChoice,
  ): Promise<Result<unknown>> {
    // Spelling needs them all at once, and words that it would refuse must not displace this week's.
    const words = game === 'spelling' && (await this.ask('chosenWords', choice));
    if (words && !words.ok) return words;
    for (const playerId of playerIds) {
      if (playerId !== this.player.id) await this.ask('giveWords', { playerId, game, choice });
      else {
        const chosen = this.submit(game, { type: 'chooseWords', choice });
        if (!chosen.ok) return chosen;
      }
    }
    return accept(undefined);
  }

  /** Any player's save and finished games. */
  async gameOf<Id extends GameId>(
    playerId: string,
    game: Id,
  ): Promise<{ save: SaveOf<Id>; records: PlayedOf<Id>[] }> {
    return (await this.ask('gameOf', { playerId, game })) as {
      save: SaveOf<Id>;
      records: PlayedOf<Id>[];
    };
  }

  keepPlace(bookmark: Bookmark): void {
    this.#store({ bookmarks: withBookmark(this.bookmarks, bookmark) }, []);
  }

  adopt({ roster, saves }: Household): void {
    this.#roster = roster;
    this.#saves = saves;
  }

  async select(id: string): Promise<void> {
    this.#follow(await this.ask('selectPlayer', { id }));
  }

  async add(name: string): Promise<Result<unknown>> {
    return this.#giveName(name, (naming) => this.ask('addPlayer', naming));
  }

  async pickOrAdd(name: string): Promise<Result<unknown>> {
    return this.#giveName(name, (naming) => this.ask('pickOrAddPlayer', naming));
  }

  async edit(player: Player & { name: string }): Promise<Result<unknown>> {
    return this.#giveName(player.name, (naming) =>
      this.ask('editPlayer', { ...player, ...naming }),
    );
  }

  /** Changes something that the current player has of their own. */
  async prefer(changes: Pick<Player, 'locale' | 'theme'>): Promise<void> {
    await this.edit({ ...this.player, name: this.player.name ?? '', ...changes });
  }

  async remove(id: string): Promise<void> {
    this.#follow(await this.ask('removePlayer', { id }));
  }

  async bringBack(id: string): Promise<void> {
    this.#follow(await this.ask('bringBackPlayer', { id }));
  }

  async erase(id: string): Promise<void> {
    this.#follow(await this.ask('erasePlayer', { id }));
  }

  #store(saves: Partial<Saves>, finished: Finished[], isDraft?: boolean): void {
    this.#saves = { ...this.#saves, ...saves };
    this.ask('saveGames', { playerId: this.roster.currentId, saves, finished, isDraft }).catch(
      () => {
        // Notices has told the player, and play goes on.
      },
    );
  }

  /** The saves here may be a move ahead. The matches stand, and so does the rest unless the player changes. */
  #follow({ roster, saves }: Household): void {
    const own = roster.currentId === this.roster.currentId ? this.#saves : saves;
    this.adopt({
      roster,
      saves: withMatches(own, withPlayersOf(this.#saves.party.matches, roster)),
    });
  }

  /** Asks first, if the name would take a guest's stickers and games. */
  async #giveName(
    name: string,
    send: (naming: { name: string; takesGuestsGames?: boolean }) => Promise<Result<Naming>>,
    takesGuestsGames?: boolean,
  ): Promise<Result<unknown>> {
    const named = await send({ name, takesGuestsGames });
    if (!named.ok) return named;
    if (!('heir' in named.value)) return accept(this.#follow(named.value));
    const answer = await this.guestQuestion.ask(named.value.heir);
    return answer === undefined ? cancelled() : this.#giveName(named.value.heir, send, answer);
  }
}

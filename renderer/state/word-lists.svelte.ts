import type { Message } from '../../shared/base/message';
import { accept, cancelled, refuse, wasCancelled, type Result } from '../../shared/base/result';
import { isWordGame, type WordGameId } from '../../shared/family/games';
import { isUnfinished } from '../../shared/games/spelling/opening';
import type { Locale } from '../../shared/languages/locales';
import { findBookmark } from '../../shared/words/bookmarks';
import { MAX_EDITOR_LINES } from '../../shared/words/limits';
import {
  wholeList,
  type DrawnWord,
  type ListSummary,
  type WordChoice,
} from '../../shared/words/types';
import type { Ask } from './app.svelte';
import { CurrentHousehold } from './household.svelte';
import { Navigation } from './navigation.svelte';

export interface NextWord {
  drawn: DrawnWord;
  isLastOfList: boolean;
}

/** A list for some players to use in one game. */
export interface Gift {
  game: WordGameId;
  listId: string;
  playerIds: string[];
  ongiven: () => void;
}

/** The word lists as last fetched, and the player's way through them. */
export class KnownLists {
  /** Nothing is read until a panel asks. */
  all = $state.raw<ListSummary[]>();
  /** The language whose built-in lists are among them. With none, the one in use. */
  locale = $state<Locale>();
  refused = $state.raw<Gift & { problem: Message }>();
  /** A list from another family, for which Spelling is asking whom it is for. */
  handedIn = $state.raw<ListSummary>();
  #isDrawing = false;

  constructor(
    private readonly ask: Ask,
    private readonly household: CurrentHousehold,
    private readonly navigation: Navigation,
  ) {}

  async refresh(): Promise<void> {
    const { locale } = this;
    const all = await this.ask('lists', locale);
    if (locale === this.locale) this.all = all;
  }

  find(id: string): ListSummary | undefined {
    return this.all?.find((list) => list.id === id);
  }

  #isBeingTested(id: string): boolean {
    const save = this.household.saveOf('spelling');
    return isUnfinished(save, 'test') && save.test?.choice.listId === id;
  }

  async copy(id: string): Promise<Result<ListSummary>> {
    return this.#isBeingTested(id) ? refuse('lists.testFirst') : this.ask('copyList', { id });
  }

  /** Gives the name of the file, or null if none was chosen. */
  async export(id: string): Promise<Result<string> | null> {
    return this.#isBeingTested(id) ? refuse('lists.testFirst') : this.ask('exportList', { id });
  }

  async textToEdit({ id, size }: Pick<ListSummary, 'id' | 'size'>): Promise<Result<string>> {
    if (this.#isBeingTested(id)) return refuse('lists.testFirst');
    if (size > MAX_EDITOR_LINES) return refuse('lists.tooLongToEdit', { most: MAX_EDITOR_LINES });
    return this.ask('listText', { id });
  }

  /** Gives a whole list to these players. If the game refuses it, they are offered a part of it. */
  async give(gift: Gift): Promise<void> {
    const given = await this.household.giveWords(gift.playerIds, gift.game, wholeList(gift.listId));
    if (given.ok) gift.ongiven();
    else this.refused = { ...gift, problem: given.problem };
  }

  /** Makes a list the current player's choice in a game, and goes there. */
  playIn(game: WordGameId, { id: listId }: ListSummary): Promise<void> {
    const playerIds = [this.household.player.id];
    return this.give({ game, listId, playerIds, ongiven: () => this.navigation.show(game) });
  }

  takeToSpelling(list: ListSummary): void {
    this.handedIn = list;
    this.navigation.show('spelling');
  }

  playHere(list: ListSummary): Promise<void> {
    const { screen } = this.navigation;
    return this.playIn(isWordGame(screen) ? screen : 'hangman', list);
  }

  /** From the first choice that can give a word. Asking again while one is on its way draws nothing. */
  async draw(choices: WordChoice[]): Promise<Result<NextWord>> {
    if (this.#isDrawing) return cancelled();
    this.#isDrawing = true;
    try {
      let result: Result<NextWord> = cancelled();
      for (const choice of choices) {
        result = await this.#drawFrom(choice);
        if (result.ok || wasCancelled(result)) break;
      }
      return result;
    } finally {
      this.#isDrawing = false;
    }
  }

  async #drawFrom(choice: WordChoice): Promise<Result<NextWord>> {
    const { household } = this;

    const bookmark = findBookmark(household.bookmarks, choice);
    const draw = await household.ifSamePlayer(
      this.ask('drawWord', { choice, order: bookmark?.order, avoid: bookmark?.lastWord }),
    );
    if (!draw) return cancelled();
    if (!draw.ok) return draw;
    const { drawn, order } = draw.value;
    household.keepPlace({ choice, order, lastWord: drawn.entry.word });
    return accept({ drawn, isLastOfList: order.position === order.size });
  }
}

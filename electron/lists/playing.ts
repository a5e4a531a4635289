import type { Random } from '../../shared/base/random';
import { accept, type Result } from '../../shared/base/result';
import type { AlbumPage, Solved } from '../../shared/words/album';
import type { ChosenList, DrawnWord, WordChoice, WordOrder } from '../../shared/words/types';
import { chosenList } from './chosen-list';
import { drawFrom, openList, type Draw, type OpenList } from './draw';
import { followWords } from './following';
import type { ListSurroundings } from './list-store';
import { countChosen } from './packed-list';
import { albumFor, childrensSteps } from './pictured';
import type { Turns } from './turns';

/** Gives the games their words. */
export class Playing {
  #held: { list: OpenList; changes: number } | undefined;

  constructor(
    private readonly turns: Turns,
    private readonly surroundings: ListSurroundings,
  ) {}

  /** `avoid` is the word just played, which a new order will not open with. */
  draw(
    choice: WordChoice,
    order: WordOrder | undefined,
    random: Random,
    avoid?: string,
  ): Promise<Result<Draw>> {
    return this.turns.read(async (store) => {
      const { changes } = this.turns;
      if (this.#held?.list.id !== choice.listId || this.#held.changes !== changes) {
        const list = await openList(store, choice.listId);
        if (!list.ok) return list;
        this.#held = { list: list.value, changes };
      }
      return drawFrom(this.#held.list, choice, order, random, avoid);
    });
  }

  words(choice: WordChoice): Promise<Result<ChosenList>> {
    return this.turns.read((store) => chosenList(store, choice));
  }

  async count(choice: WordChoice): Promise<Result<number>> {
    const contents = await this.turns.read((store) => store.contents(choice.listId));
    return contents.ok ? accept(countChosen(contents.value, choice)) : contents;
  }

  follow(words: readonly DrawnWord[]): Promise<(DrawnWord | undefined)[]> {
    return this.turns.read((store) => followWords(store, words));
  }

  childrensSteps(): Promise<Result<DrawnWord[][]>> {
    const { builtInFolder, t } = this.surroundings;
    return this.turns.read((store) => childrensSteps(store, builtInFolder, t.locale));
  }

  album(solved: readonly Solved[]): Promise<AlbumPage[]> {
    const { t } = this.surroundings;
    const named = solved.map((one) => ({ ...one, word: t.text(one.name ?? one.word) }));
    return this.turns.read((store) => albumFor(store, named, t.locale));
  }
}

import type { DrawnWord } from '../words/types';

export interface MissedWord {
  word: string;
  times: number;
}

interface Miss {
  drawn: DrawnWord;
  times: number;
  /** When it was last missed, counted in words played. */
  turn: number;
}

/** Gives each word as its list has it now, or undefined where it has been removed. */
export type FollowWords = (words: DrawnWord[]) => Promise<(DrawnWord | undefined)[]>;

/** The words that one player has missed in one game. They follow corrections to their lists. */
export class MissedWords {
  readonly #misses = new Map<string, Miss>();
  readonly #solvedOn = new Map<string, number>();
  #turn = 0;

  add(word: string, missed: DrawnWord | null): void {
    const turn = (this.#turn += 1);
    if (!missed) return void this.#solvedOn.set(word, turn);
    this.#misses.set(word, {
      drawn: missed,
      times: (this.#misses.get(word)?.times ?? 0) + 1,
      turn,
    });
  }

  async mostMissed(limit: number, follow: FollowWords): Promise<MissedWord[]> {
    const words = (await this.#followed(follow)).map(({ drawn, times }) => ({
      word: drawn.entry.word,
      times,
    }));
    return words.sort((a, b) => b.times - a.times).slice(0, limit);
  }

  /** Those not solved since, the longest waiting first. */
  async toPractise(follow: FollowWords): Promise<DrawnWord[]> {
    const waiting = (await this.#followed(follow)).filter(({ isSolved }) => !isSolved);
    return waiting.sort((a, b) => a.turn - b.turn).map(({ drawn }) => drawn);
  }

  async #followed(follow: FollowWords): Promise<(Miss & { isSolved: boolean })[]> {
    const misses = [...this.#misses.values()].sort((a, b) => a.turn - b.turn);
    const now = await follow(misses.map(({ drawn }) => drawn));
    const merged = new Map<string, Miss & { isSolved: boolean }>();
    misses.forEach(({ drawn: then, times, turn }, place) => {
      const drawn = now[place];
      if (!drawn) return;
      const { word } = drawn.entry;
      const isSolved = [word, then.entry.word].some((one) => (this.#solvedOn.get(one) ?? 0) > turn);
      merged.set(word, { drawn, turn, isSolved, times: times + (merged.get(word)?.times ?? 0) });
    });
    return [...merged.values()];
  }
}

import { accept, type Result } from '../../../shared/result';
import { isUnfinished, wordsLeft, type SpellingAction } from '../../../shared/spelling/apply';
import {
  dayOf,
  keysFor,
  roundOf,
  weekOf,
  wordsOf,
  type Week,
} from '../../../shared/spelling/standing';
import type { Mode, SpellingSave, Word } from '../../../shared/spelling/state';
import { follower } from '../../../shared/words/renames';
import type { ChosenList, DrawnWord } from '../../../shared/words/types';
import type { AppState } from '../../state/app.svelte';
import type { StepOf } from '../../state/household.svelte';

export type View = Mode | 'hangman' | 'new-words';

/** Null for a player who has no words yet. */
export async function fetchWeek(
  { ask, household }: AppState,
  playerId: string,
): Promise<Result<Week> | null> {
  const { save, records } = await household.gameOf(playerId, 'spelling');
  const chosen = save.choice && (await ask('chosenWords', save.choice));
  return chosen?.ok ? accept(weekOf(chosen.value, records)) : chosen;
}

export function drawnWords({ entries, alphabet, list }: ChosenList): DrawnWord[] {
  return entries.map((entry) => ({ entry, alphabet, list }));
}

function followed(word: Word, lists: readonly ChosenList[]): Word | null {
  const found = lists
    .filter(({ list }) => list.id === word.listId)
    .map((chosen) =>
      follower(
        wordsOf(chosen).map((now) => ({ word: now.entry.word, now })),
        chosen.renames,
      )(word.entry.word),
    );
  return found.find(Boolean)?.now ?? null;
}

/** Turns what the current player asks for into actions. */
export class SpellingController {
  constructor(private readonly app: AppState) {}

  get save(): SpellingSave {
    return this.app.household.saveOf('spelling');
  }

  play(action: SpellingAction): StepOf<'spelling'> {
    return this.app.household.play('spelling', action);
  }

  show(view: View | null): void {
    const { navigation } = this.app;
    if (navigation.screen === 'spelling') navigation.change({ view });
  }

  /** Starts a round, or carries on the unfinished one with its words as the lists now have them. */
  async open(mode: Mode): Promise<void> {
    const { ask, household } = this.app;
    const [playerId, { choice, earlier }] = [household.player.id, this.save];
    if (!choice) return;
    const { records } = await household.gameOf(playerId, 'spelling');
    const [now, ...others] = await Promise.all(
      [choice, ...earlier].map((one) => ask('chosenWords', one)),
    );
    if (!now?.ok || household.player.id !== playerId) return;
    const before = others.flatMap((list) => (list.ok ? list.value : []));
    const [all, paused] = [wordsOf(now.value), this.save[mode]];
    const follow = (word: Word): Word | null => followed(word, [now.value, ...before]);
    // A test keeps to the printed list, or whoever reads it out would read the wrong word.
    const numbered = all.map((word, place) => ({ ...word, number: place + 1 }));
    const answered = new Set(paused?.tries.map(({ word }) => follow(word)?.entry.word));
    const left =
      mode === 'test'
        ? numbered.filter(({ entry }) => !answered.has(entry.word))
        : paused?.queue.map(follow);
    this.play({ type: 'follow', mode, words: left ?? [] });
    if (!isUnfinished(this.save, mode)) {
      const shaky = before.flatMap((list) => weekOf(list, records).standings);
      const words =
        mode === 'test'
          ? numbered
          : roundOf(weekOf(now.value, records).standings, shaky, dayOf(new Date()));
      this.play({
        type: 'start',
        mode,
        words,
        keys: keysFor([...all, ...words], now.value.alphabet.keys),
      });
    }
    this.show(mode);
  }

  openHangman(chosen: ChosenList): void {
    const words = drawnWords(chosen);
    if (wordsLeft(this.save.hangman, words).length === 0)
      this.play({ type: 'end', mode: 'hangman' });
    this.play({ type: 'deal', words });
    this.show('hangman');
  }

  end(mode: Mode | 'hangman'): void {
    this.show(null);
    this.play({ type: 'end', mode });
  }
}

import { accept, type Result } from '../../../shared/base/result';
import { isUnfinished, wordsLeft, type SpellingAction } from '../../../shared/games/spelling/apply';
import { testWords, wordsToResume } from '../../../shared/games/spelling/resume';
import {
  today,
  keysFor,
  roundOf,
  weekOf,
  wordsOf,
  type Week,
} from '../../../shared/games/spelling/standing';
import type { Mode, SpellingSave } from '../../../shared/games/spelling/state';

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
    const { choice, earlier } = this.save;
    if (!choice) return;
    const answers = await household.ifSamePlayer(
      Promise.all([
        household.gameOf(household.player.id, 'spelling'),
        Promise.all([choice, ...earlier].map((one) => ask('chosenWords', one))),
      ]),
    );
    if (!answers) return;
    const [{ records }, [now, ...others]] = answers;
    if (!now?.ok) return;
    const before = others.flatMap((list) => (list.ok ? list.value : []));
    const paused = this.save[mode];
    if (paused)
      this.play({ type: 'follow', mode, words: wordsToResume(mode, paused, now.value, before) });
    if (!isUnfinished(this.save, mode)) {
      const shaky = before.flatMap((list) => weekOf(list, records).standings);
      const words =
        mode === 'test'
          ? testWords(now.value)
          : roundOf(weekOf(now.value, records).standings, shaky, today());
      this.play({
        type: 'start',
        mode,
        words,
        keys: keysFor([...wordsOf(now.value), ...words], now.value.alphabet.keys),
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

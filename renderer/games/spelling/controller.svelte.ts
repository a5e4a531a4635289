import { accept, type Result } from '../../../shared/base/result';
import type { SpellingAction } from '../../../shared/games/spelling/apply';
import { choicesIn, isUnfinished } from '../../../shared/games/spelling/opening';
import { today, weekOf, type Week } from '../../../shared/games/spelling/standing';
import type { Mode, SpellingSave } from '../../../shared/games/spelling/state';
import type { ChosenList, DrawnWord } from '../../../shared/words/types';
import type { AppState } from '../../state/app.svelte';
import type { StepOf } from '../../state/household.svelte';

export type View = Mode | 'hangman' | 'new-words';

/** Null for a player who has no words yet. During a test there is nothing to show. */
export async function fetchWeek(
  { ask, household }: AppState,
  playerId: string,
): Promise<Result<Week> | 'sealed' | null> {
  const { save, records } = await household.gameOf(playerId, 'spelling');
  if (isUnfinished(save, 'test')) return 'sealed';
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

  async open(mode: Mode): Promise<void> {
    const { ask, household } = this.app;
    const reading = choicesIn(this.save).map(async (choice) => {
      const chosen = await ask('chosenWords', choice);
      return chosen.ok ? { choice, chosen: chosen.value } : [];
    });
    const answers = await household.ifSamePlayer(
      Promise.all([household.gameOf(household.player.id, 'spelling'), Promise.all(reading)]),
    );
    if (!answers) return;
    const [{ records }, lists] = answers;
    const { problem } = this.play({
      type: 'open',
      mode,
      lists: lists.flat(),
      records,
      day: today(),
    });
    this.show(problem ? null : mode);
  }

  openHangman(chosen: ChosenList): void {
    if (!this.play({ type: 'deal', words: drawnWords(chosen) }).problem) this.show('hangman');
  }

  end(mode: Mode | 'hangman'): void {
    this.show(null);
    this.play({ type: 'end', mode });
  }
}

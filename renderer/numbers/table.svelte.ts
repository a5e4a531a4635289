import { bagelsMarks, bagelsWord, type Wording } from '../../shared/numbers/answers';
import { outcomeOf, randomGame } from '../../shared/numbers/game';
import { rulesName, type NumberGameId, type NumberRules } from '../../shared/numbers/rules';
import { afterMove, arrive, begin, changeRules, goBack } from '../../shared/numbers/save';
import type { Score } from '../../shared/numbers/score';
import type { NumberGame, NumberSave, ReverseGame } from '../../shared/numbers/state';
import { household } from '../app/household.svelte';
import { run } from '../app/run.svelte';
import { play } from '../sound/sound';

const UNIQUE: NumberRules = { game: 'guess-it', unique: true };

/** The current player's side of one number game. It holds no state of its own. */
export class NumberTable {
  constructor(readonly id: NumberGameId) {}

  get save(): NumberSave {
    return household.saves[this.id];
  }

  get wording(): Wording {
    return { game: this.id, swapWords: this.save.options.swapWords };
  }

  get #isUniqueRun(): boolean {
    return this.id === 'guess-it' && run.now.unique;
  }

  get nextRules(): NumberRules {
    return this.#isUniqueRun ? UNIQUE : this.save.rules;
  }

  arrive(): void {
    household.commit(this.id, arrive(this.save, this.nextRules, Math.random));
  }

  begin(game: NumberGame = randomGame(this.nextRules, Math.random)): void {
    household.commit(this.id, begin({ ...this.save, reverse: null }, game));
  }

  changeRules(rules: NumberRules): void {
    if (this.save.reverse) return this.setReverse({ rules, rows: [] });
    if (this.#isUniqueRun) run.change({ unique: false });
    household.commit(this.id, changeRules(this.save, rules, Math.random));
  }

  playUniqueThisRun(): void {
    run.change({ unique: true });
    const { game } = this.save;
    if (game && rulesName(game.rules) !== rulesName(UNIQUE)) this.begin();
  }

  goBack(): void {
    const back = goBack(this.save);
    household.change(this.id, this.#isUniqueRun ? { ...back, rules: this.save.rules } : back);
  }

  move(game: NumberGame): void {
    household.commit(this.id, afterMove(this.save, game));
  }

  amend(changes: Partial<NumberGame>): void {
    if (this.save.game) this.move({ ...this.save.game, ...changes });
  }

  setOptions(changes: Partial<NumberSave['options']>): void {
    household.change(this.id, { options: { ...this.save.options, ...changes } });
    const { game } = this.save;
    const revealsMarks =
      changes.beginnerHelp && game?.guesses.length && outcomeOf(game) === 'playing';
    if (revealsMarks) this.amend({ helped: true });
  }

  setReverse(reverse: ReverseGame | null): void {
    household.change(this.id, { reverse });
  }

  soundAnswer(score: Score): void {
    const { game, swapWords } = this.wording;
    if (game === 'guess-it') play('guess');
    else play(...bagelsMarks(score, swapWords).map((mark) => bagelsWord(mark, swapWords)));
  }
}

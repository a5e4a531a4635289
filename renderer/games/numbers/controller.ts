import type { NumberAction, NumberStep } from '../../../shared/games/numbers/actions';
import type { Puzzle } from '../../../shared/games/numbers/puzzle';
import type { NumberSave } from '../../../shared/games/numbers/state';
import { bagelsMarks, bagelsWord, type Wording } from '../../../shared/numbers/answers';
import type { NumberGameId, NumberRules } from '../../../shared/numbers/rules';
import { AppState } from '../../state/app.svelte';
import type { SoundId } from '../../state/tunes';

const UNIQUE: NumberRules = { game: 'guess-it', unique: true };

/** Sends the current player's actions to one number game, and sounds what comes of them. */
export class NumberController {
  constructor(
    private readonly app: AppState,
    readonly id: NumberGameId,
  ) {}

  get save(): NumberSave {
    return this.app.household.saveOf(this.id);
  }

  get wording(): Wording {
    return { game: this.id, swapWords: this.save.options.swapWords };
  }

  get #runRules(): NumberRules | undefined {
    return this.id === 'guess-it' && this.app.navigation.run.unique ? UNIQUE : undefined;
  }

  get nextRules(): NumberRules {
    return this.#runRules ?? this.save.rules;
  }

  play(action: NumberAction): NumberStep {
    const step = this.app.household.play(this.id, { ...action, runRules: this.#runRules });
    this.app.sound.play(...this.#soundsOf(step));
    return step;
  }

  /** The player's own choice takes over from the command line's. */
  changeRules(rules: NumberRules): void {
    if (this.#runRules) this.app.navigation.change({ unique: false });
    this.play({ type: 'changeRules', rules });
  }

  #soundsOf({ news, problem }: NumberStep): SoundId[] {
    if (problem) return ['refused'];
    if (news?.kind !== 'scored') return news?.kind === 'gaveUp' ? ['lost'] : [];
    if (news.outcome !== 'playing') return [news.outcome];
    const { game, swapWords } = this.wording;
    if (game === 'guess-it') return ['guess'];
    return bagelsMarks(news.score, swapWords).map((mark) => bagelsWord(mark, swapWords));
  }
}

/** Goes to whichever number game the puzzle is for. */
export function playPuzzle(app: AppState, puzzle: Puzzle): void {
  new NumberController(app, puzzle.rules.game).play({ type: 'playPuzzle', puzzle });
  app.navigation.show(puzzle.rules.game);
}

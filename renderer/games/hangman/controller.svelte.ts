import type { HangmanAction, Track } from '../../../shared/games/hangman/apply';
import type { HangmanSave } from '../../../shared/games/hangman/state';
import type { FinalScore } from '../../../shared/games/hangman/top-ten';
import { usualList } from '../../../shared/words/built-in';
import type { Edition } from '../../../shared/words/editions';
import { idOf, wholeList, type WordChoice } from '../../../shared/words/types';
import { wordOutcome } from '../../../shared/words/word-play';
import { AppState } from '../../state/app.svelte';
import type { StepOf } from '../../state/household.svelte';

/** Turns what the current player asks for in one edition into actions, and remembers the news. */
export class HangmanController {
  /** What the Options Menu has to report: the game that just ended, or that practice is done. */
  news = $state.raw<FinalScore | 'practised'>();
  /** The game that the Top Ten picks out as new. */
  latestGameId = $state<string>();
  /** A guest is asked their name before a first game. */
  needsName = $state(false);

  /** The words that were on the menu when a name was asked for. A new player starts with them. */
  #guestsChoice: WordChoice | null = null;

  constructor(
    private readonly app: AppState,
    readonly edition: Edition,
  ) {}

  get save(): HangmanSave {
    return this.app.household.saveOf(this.edition);
  }

  /** Null at the Options Menu. */
  get track(): Track | null {
    const { view } = this.app.navigation.run;
    return view === 'game' || view === 'practice' ? view : null;
  }

  play(action: HangmanAction): StepOf<Edition> {
    const step = this.app.household.play(this.edition, action);
    const score = step.finished.find((record) => record.kind === 'score');
    if (score?.tried) this.latestGameId = score.id;
    return step;
  }

  show(track: Track | null): void {
    const { navigation } = this.app;
    if (track) this.news = undefined;
    // A word can arrive after the player has gone somewhere else.
    if (navigation.screen === this.edition) navigation.change({ view: track });
  }

  /** The paused game ends only once the new one is sure to have a word. */
  async newGame(): Promise<void> {
    this.needsName = this.app.household.player.name === null;
    if (this.needsName) {
      this.#guestsChoice = this.save.choice;
      return;
    }
    const choice = this.#guestsChoice;
    if (choice && !this.save.choice) this.play({ type: 'chooseWords', choice });
    const next = await this.app.drawWord(this.app.wordsFor(this.edition));
    if (!next) return;
    this.play({ type: 'start', track: 'game', ...next });
    this.show('game');
  }

  async nextWord(): Promise<void> {
    const choice = this.save.game?.choice;
    if (this.track === 'practice' || !choice) return this.practise();
    // Its list may have been edited or deleted while the game was paused.
    const fallbacks = [
      wholeList(choice.listId),
      this.app.wordsFor(this.edition),
      wholeList(usualList(this.edition, this.app.t.locale)),
    ];
    const next = await this.app.drawWord(choice, ...fallbacks);
    if (next) this.play({ type: 'nextWord', track: 'game', ...next });
  }

  end(track: Track): void {
    const { finished } = this.play({ type: 'end', track });
    this.news = finished.find((record) => record.kind === 'score');
    this.show(null);
  }

  /** Carries on with a word only if it is unfinished and still wants practising. */
  async practise(): Promise<void> {
    const { ask, household } = this.app;
    const words = await household.ifSamePlayer(ask('wordsToPractise', { edition: this.edition }));
    if (!words) return;
    const paused = this.save.practice?.word;
    const isUnfinished = paused !== undefined && wordOutcome(paused) === 'playing';
    if (isUnfinished && words.some(({ entry }) => idOf(entry) === idOf(paused.drawn.entry))) {
      return this.show('practice');
    }
    const [next] = words;
    if (!next) {
      this.end('practice');
      this.news = 'practised';
      return;
    }
    this.play({
      type: paused && !isUnfinished ? 'nextWord' : 'start',
      track: 'practice',
      drawn: next,
    });
    this.show('practice');
  }
}

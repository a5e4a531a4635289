import type { FinalScore } from '../../shared/family/records';
import type { Edition } from '../../shared/hangman/editions';
import { afterMove, endGame, newGame, nextWord, type Track } from '../../shared/hangman/game';
import type { Move } from '../../shared/hangman/round';
import type { HangmanGame, HangmanSave, Round } from '../../shared/hangman/state';
import { wholeList } from '../../shared/words/types';
import { ask } from '../app/bridge';
import { household } from '../app/household.svelte';
import { run } from '../app/run.svelte';
import { drawWord } from '../lists/draw-word';

/** The game that ended last in each edition since the app opened. */
const latestGameIds: Partial<Record<Edition, string>> = {};

/** A guest is asked their name before a first game, wherever that game was started from. */
export const firstGame = $state({ needsName: false });

/** The current player's side of one Hangman edition. */
export class HangmanTable {
  /** What the Options Menu has to report: the game that just ended, or that practice is done. */
  news = $state.raw<FinalScore | 'practised'>();

  constructor(readonly edition: Edition) {}

  get save(): HangmanSave {
    return household.saves[this.edition];
  }

  get latestGameId(): string | undefined {
    return latestGameIds[this.edition];
  }

  show(track: Track | null): void {
    if (track) this.news = undefined;
    run.change({ track });
  }

  /** The paused game ends only once the new one is sure to have a word. */
  async newGame(): Promise<void> {
    firstGame.needsName = household.player.name === null;
    if (firstGame.needsName) return;
    const { choice } = this.save;
    const drawn = await drawWord(choice);
    if (!drawn) return;
    this.#endGame(newGame(choice, drawn, Math.random));
    this.show('game');
  }

  async nextWord(): Promise<void> {
    const choice = this.save.game?.choice;
    if (run.now.track === 'practice' || !choice) return this.#nextToPractise();
    // Its list may have been edited or deleted while the game was paused.
    const drawn = await drawWord(
      choice,
      wholeList(choice.listId),
      this.save.choice,
      wholeList(this.edition),
    );
    const { game } = this.save;
    if (drawn && game) household.change(this.edition, { game: nextWord(game, drawn) });
  }

  async practise(): Promise<void> {
    if (this.save.practice) this.show('practice');
    else await this.#nextToPractise();
  }

  move(track: Track, move: Move): void {
    household.commit(
      this.edition,
      afterMove(this.save, { edition: this.edition, track }, move, Math.random),
    );
  }

  amend(track: Track, changes: Partial<Round>): void {
    const game = this.save[track];
    if (game)
      household.change(this.edition, {
        [track]: { ...game, round: { ...game.round, ...changes } },
      });
  }

  end(track: Track): void {
    if (track === 'practice') household.change(this.edition, { practice: null });
    else this.news = this.#endGame();
    this.show(null);
  }

  #endGame(next: HangmanGame | null = null): FinalScore | undefined {
    const { state, finished } = endGame(this.save, this.edition);
    household.commit(this.edition, { state: { ...state, game: next }, finished });
    const score = finished.find((record) => record.kind === 'score');
    if (score?.tried) latestGameIds[this.edition] = score.id;
    return score;
  }

  async #nextToPractise(): Promise<void> {
    const { next } = await ask('wordsToPractise', { edition: this.edition });
    if (!next) {
      this.end('practice');
      this.news = 'practised';
      return;
    }
    const { practice } = this.save;
    household.change(this.edition, {
      practice: practice ? nextWord(practice, next) : newGame(null, next, Math.random),
    });
    this.show('practice');
  }
}

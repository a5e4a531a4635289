import { puzzleGame } from '../../shared/numbers/game';
import type { Puzzle } from '../../shared/numbers/puzzle';
import { run } from '../app/run.svelte';
import { NumberTable } from './table.svelte';

/** Goes to whichever number game the puzzle is for. */
export function playPuzzle(puzzle: Puzzle): void {
  new NumberTable(puzzle.rules.game).begin(puzzleGame(puzzle, Math.random));
  run.show(puzzle.rules.game);
}

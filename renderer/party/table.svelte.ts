import { roundOutcome, roundText, type Move } from '../../shared/hangman/round';
import { afterMove, awardFor, isOver, resultText, startWord } from '../../shared/party/match';
import type { Match } from '../../shared/party/state';
import { counted } from '../../shared/text';
import { wholeList } from '../../shared/words/types';
import { household } from '../app/household.svelte';
import { soundMove } from '../hangman/sound-move';
import { drawWord } from '../lists/draw-word';
import { Pause } from '../widgets/pause.svelte';

export function nameAt({ seats }: Match, seat: number | null): string {
  return seats[seat ?? 0]?.name ?? '';
}

/** Whose turn it is, or how the match ended. Empty between words. */
export function headline(match: Match): string {
  if (isOver(match)) return resultText(match);
  const isPlaying = match.word && roundOutcome(match.word) === 'playing';
  return isPlaying ? `${nameAt(match, match.turn)}'s turn.` : '';
}

/** Plays a match's moves, and remembers the last one so that it can be announced. */
export class PartyTable {
  readonly pause = new Pause();
  #last = $state.raw<{ move: Move; award: string }>();

  setMatch(match: Match | null): void {
    household.change('party', { match });
  }

  lastMove({ word }: Match): Move | undefined {
    return this.#last?.move.round.drawn === word?.drawn ? this.#last?.move : undefined;
  }

  status(match: Match): string {
    const move = this.lastMove(match);
    const parts = [
      match.word && roundText(match.word, move),
      move && this.#last?.award,
      headline(match),
    ];
    return parts.filter(Boolean).join(' ');
  }

  make(match: Match, move: Move | null): void {
    if (!move) return;
    const award = awardFor(match, move);
    this.#last = {
      move,
      award: award ? `${counted(award.points, 'point')} to ${nameAt(match, award.seat)}.` : '',
    };
    const { state, finished } = afterMove(match, move);
    household.commit('party', { state: { ...household.saves.party, match: state }, finished });
    soundMove(move);
    if (roundOutcome(move.round) !== 'playing') this.pause.start();
  }

  /** Draws the word that a match is waiting for, or leaves it waiting for its setter. */
  async begin(waiting: Match): Promise<void> {
    const { choice, id } = waiting;
    if (!choice) return this.setMatch(waiting);
    const drawn = await drawWord(choice, wholeList(choice.listId), household.saves.party.choice);
    if (drawn && household.saves.party.match?.id === id) this.setMatch(startWord(waiting, drawn));
  }
}

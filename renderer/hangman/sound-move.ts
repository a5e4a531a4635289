import { roundOutcome, type Move } from '../../shared/hangman/round';
import { play } from '../sound/sound';

export function soundMove({ round, result }: Move): void {
  const outcome = roundOutcome(round);
  if (outcome !== 'playing') play(outcome);
  else play(result === 'hit' ? 'hit' : 'miss');
}

import { wordOutcome, type Move } from '../../shared/words/word-play';
import type { SoundId } from '../state/tunes';

export function soundOf({ word, result }: Move): SoundId {
  const outcome = wordOutcome(word);
  if (outcome !== 'playing') return outcome;
  return result === 'hit' ? 'hit' : 'miss';
}

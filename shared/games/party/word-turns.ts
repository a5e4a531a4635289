// Turns and points at a word.
import type { DrawnWord } from '../../words/types';
import { beginWord, tileCount, wordOutcome, type Move } from '../../words/word-play';
import { extraForLetter } from './fair-play';
import { withFeats } from './highlights';
import { scored, type Award } from './match';
import { ownerOf, setterOf } from './schedule';
import type { Feat, Match } from './state';

const WORD_BONUS = 5;

function guesserFrom(match: Match, seat: number): number {
  const next = seat % match.seats.length;
  return next === setterOf(match) ? guesserFrom(match, next + 1) : next;
}

export function startWord(match: Match, drawn: DrawnWord): Match {
  return { ...match, word: beginWord(drawn), turn: guesserFrom(match, ownerOf(match) ?? 0) };
}

function tilesShownBy(match: Match, move: Move): number {
  const found = move.word.found.slice(match.word?.found.length);
  return found.reduce((sum, key) => sum + tileCount(move.word, key), 0);
}

/** Who gains points from a move, and how many. */
export function awardFor(match: Match, move: Move): Award | null {
  if (match.together !== undefined) return null;
  const outcome = wordOutcome(move.word);
  if (move.result === 'hit') {
    const [bonus, extra] = [outcome === 'won' ? WORD_BONUS : 0, extraForLetter(match)];
    return { seat: match.turn, points: tilesShownBy(match, move) + bonus + extra, extra };
  }
  const setter = setterOf(match);
  return outcome === 'lost' && setter !== null ? { seat: setter, points: WORD_BONUS } : null;
}

function featsIn(match: Match, move: Move): Feat[] {
  const { word, result, key } = move;
  const [outcome, setter, secret] = [wordOutcome(word), setterOf(match), word.drawn.entry.word];
  const feat = (kind: Feat['kind'], size: number, seat = match.turn): Feat[] => [
    { seat, kind, secret, guess: key ?? '', size },
  ];
  if (result === 'hit') {
    const tiles = tilesShownBy(match, move);
    if (outcome !== 'won') return feat('letter', tiles);
    return key === null && tiles > 1 ? feat('wholeWord', tiles) : feat('finished', secret.length);
  }
  return [
    ...(result === 'miss' && key !== null ? feat('missed', 0) : []),
    ...(outcome === 'lost' && setter !== null ? feat('stumped', 0, setter) : []),
  ];
}

export function afterMove(match: Match, move: Move): Match {
  const keepsTurn = move.result === 'hit' && !match.isFair && match.together === undefined;
  const turn = keepsTurn ? match.turn : guesserFrom(match, match.turn + 1);
  const feats = withFeats(match.feats, featsIn(match, move));
  return scored({ ...match, word: move.word, turn, feats }, awardFor(match, move));
}

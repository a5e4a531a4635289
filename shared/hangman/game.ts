import type { Finished, Step, WordRecord } from '../family/records';
import { randomId, type Random } from '../random';
import { wholeList, type DrawnWord, type WordChoice } from '../words/types';
import { DEFAULT_SCENE, type Edition } from './editions';
import { nextRemark } from './heckler';
import { missCount, newRound, roundOutcome, type Move } from './round';
import type { HangmanGame, HangmanSave, TriedWord } from './state';

/** A player can have one of each paused in an edition. */
export type Track = 'game' | 'practice';

export function emptyHangmanSave(edition: Edition): HangmanSave {
  return {
    choice: wholeList(edition),
    scene: DEFAULT_SCENE[edition],
    forgiveRepeats: false,
    game: null,
    practice: null,
    lastTried: [],
    remarks: {},
  };
}

export function newGame(choice: WordChoice | null, drawn: DrawnWord, random: Random): HangmanGame {
  const round = newRound(drawn);
  return { id: randomId(random), choice, round, tried: [], helped: false, remark: null };
}

export function nextWord(game: HangmanGame, drawn: DrawnWord): HangmanGame {
  return { ...game, round: newRound(drawn), remark: null };
}

export function solvedCount(tried: TriedWord[]): number {
  return tried.filter(({ solved }) => solved).length;
}

export function percentage(solved: number, tried: number): number {
  return tried === 0 ? 0 : Math.round((solved / tried) * 100);
}

/** The finished words of the current or just-ended game, alphabetically. */
export function wordsTried({ game, lastTried }: HangmanSave): TriedWord[] {
  // A short list comes round again, so a finished word can also be the one in play.
  const inPlay = game && roundOutcome(game.round) === 'playing' && game.round.drawn.entry.word;
  return (game?.tried ?? lastTried)
    .filter(({ word }) => word !== inPlay)
    .sort((a, b) => a.word.localeCompare(b.word));
}

function countWord(game: HangmanGame, edition: Edition): Step<HangmanGame> {
  const { round } = game;
  const { word } = round.drawn.entry;
  const solved = roundOutcome(round) === 'won';
  const record: WordRecord = {
    kind: 'word',
    id: `${game.id}-${game.tried.length + 1}`,
    edition,
    word,
    misses: missCount(round),
    helped: round.helped,
    practice: game.choice === null,
    toPractise: solved ? null : round.drawn,
  };
  const tried = [...game.tried, { word, solved }];
  return { state: { ...game, tried, helped: game.helped || round.helped }, finished: [record] };
}

export function afterMove(
  save: HangmanSave,
  { edition, track }: { edition: Edition; track: Track },
  move: Move,
  random: Random,
): Step<HangmanSave> {
  const before = save[track];
  if (!before) return { state: save, finished: [] };
  const outcome = roundOutcome(move.round);
  const mood = outcome === 'playing' ? move.result : outcome;
  const { text, order } = nextRemark(edition, mood, save.remarks[mood], random);
  const moved = { ...before, round: move.round, remark: { mood, text } };
  const { state: game, finished } =
    outcome === 'playing' ? { state: moved, finished: [] } : countWord(moved, edition);
  return {
    state: { ...save, [track]: game, remarks: { ...save.remarks, [mood]: order } },
    finished,
  };
}

/** Ends the game for good. A word left after a guess counts as missed. */
export function endGame(save: HangmanSave, edition: Edition): Step<HangmanSave> {
  if (!save.game) return { state: save, finished: [] };
  const { round } = save.game;
  const isAbandoned =
    roundOutcome(round) === 'playing' && round.found.length + missCount(round) > 0;
  const { state: game, finished } = isAbandoned
    ? countWord(save.game, edition)
    : { state: save.game, finished: [] };
  const score: Finished = {
    kind: 'score',
    id: game.id,
    edition,
    tried: game.tried.length,
    solved: solvedCount(game.tried),
    list: round.drawn.listName,
    helped: game.helped,
  };
  return { state: { ...save, game: null, lastTried: game.tried }, finished: [...finished, score] };
}

import { refused, saved, type Step } from '../../base/game';
import { randomId, type Random } from '../../base/random';
import { solvedOf } from '../../words/album';
import type { Edition } from '../../words/editions';
import { wholeList, type DrawnWord } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import {
  beginWord,
  guessLetter,
  missCount,
  showLetter,
  wordOutcome,
  type Move,
} from '../../words/word-play';
import { DEFAULT_SCENE } from './editions';
import { nextRemark } from './heckler';
import type { HangmanGame, HangmanSave, WordRecord } from './state';
import { solvedCount } from './tally';
import type { FinalScore } from './top-ten';

/** A player can have one of each paused in an edition. */
export type Track = 'game' | 'practice';

type PlayAction = { track: Track } & (
  | { type: 'guess'; key: string }
  | { type: 'showLetter' }
  | { type: 'showClue' }
  | { type: 'hearWord' }
  | { type: 'nextWord'; drawn: DrawnWord; isLastOfList?: boolean }
);

export type HangmanAction =
  | PlayAction
  | ChooseWords
  /** Ends the track's paused game first, as `end` would. */
  | { type: 'start'; track: Track; drawn: DrawnWord; isLastOfList?: boolean }
  | { type: 'end'; track: Track }
  | { type: 'setOptions'; options: Partial<Pick<HangmanSave, 'scene' | 'forgiveRepeats'>> };

type HangmanStep = Step<HangmanSave, WordRecord | FinalScore, Move>;

export function emptyHangmanSave(edition: Edition): HangmanSave {
  return {
    choice: null,
    scene: DEFAULT_SCENE[edition],
    forgiveRepeats: false,
    game: null,
    practice: null,
    lastTried: [],
    remarks: {},
  };
}

function countWord(edition: Edition, game: HangmanGame): [HangmanGame, WordRecord[]] {
  const { drawn, helped } = game.word;
  const { word } = drawn.entry;
  const solved = wordOutcome(game.word) === 'won';
  const record: WordRecord = {
    kind: 'word',
    game: edition,
    id: `${game.id}-${game.tried.length + 1}`,
    ...solvedOf(drawn.entry),
    misses: missCount(game.word),
    helped,
    practice: game.choice === null,
    toPractise: solved ? null : drawn,
  };
  const tried = [...game.tried, { word, solved }];
  return [{ ...game, tried, helped: game.helped || helped }, [record]];
}

/** Ends a game for good. A word left after a guess counts as missed, unless it had come round again. */
function end(edition: Edition, save: HangmanSave, track: Track): HangmanStep {
  const before = save[track];
  if (!before) return saved(save);
  const { word } = before;
  const isRepeat = before.tried.some((tried) => tried.word === word.drawn.entry.word);
  const isAbandoned =
    !isRepeat && wordOutcome(word) === 'playing' && word.found.length + missCount(word) > 0;
  const [game, words] = isAbandoned ? countWord(edition, before) : [before, []];
  if (track === 'practice') return { save: { ...save, practice: null }, finished: words };
  const score: FinalScore = {
    kind: 'score',
    game: edition,
    id: game.id,
    tried: game.tried.length,
    solved: solvedCount(game.tried),
    list: word.drawn.list,
    helped: game.helped,
  };
  return { save: { ...save, game: null, lastTried: game.tried }, finished: [...words, score] };
}

function play(
  edition: Edition,
  save: HangmanSave,
  action: PlayAction,
  random: Random,
): HangmanStep {
  const { track } = action;
  const game = save[track];
  if (!game) return saved(save);
  const { word } = game;
  const isOver = wordOutcome(word) !== 'playing';
  const change = (changes: Partial<HangmanGame>): HangmanStep =>
    saved({ ...save, [track]: { ...game, ...changes } });

  const make = (move: Move | null): HangmanStep => {
    if (!move) return saved(save);
    const outcome = wordOutcome(move.word);
    const mood = outcome === 'playing' ? move.result : outcome;
    const { index, order } = nextRemark(mood, save.remarks[mood], random);
    const moved = { ...game, word: move.word, remark: { mood, index } };
    const [after, finished] = outcome === 'playing' ? [moved, []] : countWord(edition, moved);
    const remarks = { ...save.remarks, [mood]: order };
    return { save: { ...save, [track]: after, remarks }, finished, news: move };
  };

  switch (action.type) {
    case 'guess':
      return make(guessLetter(word, action.key, save.forgiveRepeats));
    case 'showLetter': {
      const shown = showLetter(word, random);
      return shown.ok ? make(shown.value) : refused(save, shown.problem);
    }
    case 'showClue':
      return change({ word: { ...word, clueShown: true } });
    case 'hearWord':
      return isOver ? saved(save) : change({ word: { ...word, helped: true } });
    case 'nextWord': {
      const { drawn, isLastOfList = false } = action;
      return isOver ? change({ word: beginWord(drawn), isLastOfList, remark: null }) : saved(save);
    }
  }
}

export function applyHangman(
  edition: Edition,
  save: HangmanSave,
  action: HangmanAction,
  random: Random,
): HangmanStep {
  switch (action.type) {
    case 'chooseWords':
      return saved({ ...save, choice: action.choice });
    case 'setOptions':
      return saved({ ...save, ...action.options });
    case 'end':
      return end(edition, save, action.track);
    case 'start': {
      const ended = end(edition, save, action.track);
      // A game keeps to the list that it began with, even if the language changes.
      const choice = save.choice ?? wholeList(action.drawn.list.id ?? edition);
      const game: HangmanGame = {
        id: randomId(random),
        choice: action.track === 'game' ? choice : null,
        word: beginWord(action.drawn),
        tried: [],
        isLastOfList: action.isLastOfList ?? false,
        helped: false,
        remark: null,
      };
      return { ...ended, save: { ...ended.save, [action.track]: game } };
    }
    default:
      return play(edition, save, action, random);
  }
}

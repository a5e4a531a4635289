import { pick } from '../../base/random';
import { anyKey, anyWord, isGoing, movesIn, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { HangmanAction } from './apply';
import type { HangmanGame, HangmanSave } from './state';

const wordId = (game: HangmanGame) => `${game.id}-${game.tried.length + 1}`;

const hangman: Watcher<HangmanSave, HangmanAction> = {
  anyAction(save, dice) {
    const track = pick(['game', 'game', 'practice'] as const, dice);
    return pick<HangmanAction>(
      [
        ...Array(10).fill({ type: 'guess', track, key: anyKey(dice) }),
        ...(['showLetter', 'showClue', 'hearWord', 'end'] as const).map((type) => ({
          type,
          track,
        })),
        ...(['start', 'nextWord', 'nextWord'] as const).map((type) => ({
          type,
          track,
          drawn: anyWord(dice),
        })),
        { type: 'chooseWords', choice: wholeList('french') },
        { type: 'setOptions', options: { forgiveRepeats: !save.forgiveRepeats } },
      ],
      dice,
    );
  },
  begun: ({ game, practice }) => [
    ...(game?.tried.length ? [{ id: game.id, moves: game.tried.length, helped: game.helped }] : []),
    ...[game, practice].flatMap((one) =>
      one && isGoing(one.word) && movesIn(one.word) > 0
        ? { id: wordId(one), moves: movesIn(one.word), helped: one.word.helped }
        : [],
    ),
  ],
  // A word that has come round again is let go without counting as missed.
  announced: (save, action) => {
    const game = (action.type === 'end' || action.type === 'start') && save[action.track];
    return game && game.tried.some(({ word }) => word === game.word.drawn.entry.word)
      ? [wordId(game)]
      : [];
  },
  helpShown(before, action, { problem }) {
    const game =
      (action.type === 'showLetter' || action.type === 'hearWord') && before[action.track];
    return game && isGoing(game.word) && !problem ? [wordId(game)] : [];
  },
};

export default { hangman, children: hangman };

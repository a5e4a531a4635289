import { pick } from '../../base/random';
import { drawn } from '../../testing';
import { anyKey, flip, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { SpellingAction } from './apply';
import type { SpellingSave } from './state';
import { spellingWord } from './testing';

const spelling: Watcher<SpellingSave, SpellingAction> = {
  anyAction(_, dice) {
    const mode = pick(['practice', 'practice', 'test'] as const, dice);
    const words = ['cab', 'ace', 'bead'];
    return pick<SpellingAction>(
      [
        ...Array(4).fill({ type: 'type', mode, draft: pick(words, dice) }),
        ...Array(4).fill({ type: 'check', mode, day: '2026-03-01', isPass: flip(dice) }),
        ...(['cover', 'cover', 'next', 'next', 'lookAgain'] as const).map((type) => ({
          type,
          mode,
        })),
        ...Array(2).fill({
          type: 'start',
          mode,
          words: words.map((word) => spellingWord(word)),
          keys: [],
        }),
        { type: 'deal', words: words.map((word) => drawn(word)) },
        ...Array(3).fill({ type: 'guess', key: anyKey(dice) }),
        dice() < 0.3
          ? { type: 'chooseWords', choice: wholeList(pick(['french', 'german'], dice)) }
          : { type: 'showClue' },
      ],
      dice,
    );
  },
  begun: ({ practice, test }) =>
    [practice, test].flatMap((round) =>
      round?.queue.length && round.tries.length
        ? { id: round.id, moves: round.tries.length, helped: false }
        : [],
    ),
  // New words end the old rounds, and a round's last word ends it on a summary.
  announced: ({ practice, test }, action) =>
    [practice, test].flatMap((round) =>
      round && (action.type === 'chooseWords' || round.queue.length === 1) ? round.id : [],
    ),
  helpShown: () => [],
};

export default { spelling };

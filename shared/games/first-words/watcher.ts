import { pick } from '../../base/random';
import { drawn } from '../../testing';
import { anyKey, type Watcher } from '../../watching';
import type { FirstWordsAction } from './apply';
import { hiddenKeys } from './round';
import type { FirstWordsSave } from './state';

const firstWords: Watcher<FirstWordsSave, FirstWordsAction> = {
  anyAction: ({ round, scenes }, dice) =>
    pick<FirstWordsAction>(
      [
        ...Array(4).fill({ type: 'guess', key: anyKey(dice) }),
        ...Array(2).fill({ type: 'guess', key: pick(['A', ...(round?.keys ?? [])], dice) }),
        { type: 'cover' },
        { type: 'next' },
        { type: 'stick', scene: 'farm', picture: '🐱' },
        { type: 'moveSticker', id: scenes[0]?.id ?? '', spot: { x: 300 * dice() - 100, y: 50 } },
        { type: 'peel', id: scenes[1]?.id ?? '' },
        { type: 'start', steps: [[drawn('cab'), drawn('ace')]], earned: [] },
      ],
      dice,
    ),
  begun: ({ round }) =>
    round && round.place < round.words.length
      ? [
          {
            id: round.id,
            moves: 100 * round.place + round.found.length + round.gone.length,
            helped: false,
          },
        ]
      : [],
  announced: ({ round }, { type }) =>
    round && type === 'next' && hiddenKeys(round).length === 0 ? [round.id] : [],
  helpShown: () => [],
};

export default { 'first-words': firstWords };

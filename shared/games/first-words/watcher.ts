import { pick } from '../../base/random';
import { drawn } from '../../testing';
import { anyKey, type Watcher } from '../../watching';
import { hiddenKeys, type FirstWordsAction } from './apply';
import type { FirstWordsSave } from './state';

const firstWords: Watcher<FirstWordsSave, FirstWordsAction> = {
  anyAction: (_, dice) =>
    pick<FirstWordsAction>(
      [
        ...Array(6).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'next' },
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

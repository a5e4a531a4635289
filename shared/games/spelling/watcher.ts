import { pick } from '../../base/random';
import { anyKey, flip, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { SpellingAction } from './apply';
import type { SpellingSave } from './state';
import { listOf } from './testing';

const WORDS = ['cab', 'ace', 'bead'];

/** Two lists, each as it was and after an edit or two. */
const LISTS = ['own-one', 'own-two'].map((id) =>
  ['cab ace bead', 'bead cab ace', 'cab ace'].map((words) => listOf(words, { id })),
);

const spelling: Watcher<SpellingSave, SpellingAction> = {
  anyAction(save, dice) {
    const mode = pick(['practice', 'practice', 'test'] as const, dice);
    const day = '2026-03-01';
    const lists = LISTS.map((edits) => pick(edits, dice)).map((chosen) => ({
      choice: wholeList(chosen.list.id ?? ''),
      chosen,
    }));
    const { choice, chosen } = pick(lists, dice);
    const words = chosen.entries.map((entry) => ({
      entry,
      alphabet: chosen.alphabet,
      list: chosen.list,
    }));
    return pick<SpellingAction>(
      [
        ...Array(4).fill({ type: 'type', mode, draft: pick(WORDS, dice) }),
        ...Array(4).fill({ type: 'check', mode, day, isPass: flip(dice) }),
        ...(['cover', 'cover', 'next', 'next', 'lookAgain'] as const).map((type) => ({
          type,
          mode,
        })),
        ...Array(3).fill({ type: 'open', mode, lists, records: [], day }),
        { type: 'prompted', mode, isHeard: flip(dice) },
        { type: 'placeTile', mode, letter: anyKey(dice).toLowerCase() },
        pick<SpellingAction>(
          [
            { type: 'addList' },
            { type: 'putAway' },
            { type: 'showList', choice },
            { type: 'setTestDay', testDay: 1 },
          ],
          dice,
        ),
        { type: 'deal', words },
        ...Array(3).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'end', mode: pick([mode, 'hangman'] as const, dice) },
        !save.choice || flip(dice) ? { type: 'chooseWords', choice } : { type: 'showClue' },
      ],
      dice,
    );
  },
  // Each answer of a test has to reach the history, however the test ends. In practice it is there at once.
  begun: ({ test }) =>
    test?.queue.length
      ? test.tries.map((_, place) => ({ id: `${test.id}-${place + 1}`, moves: 1, helped: false }))
      : [],
  announced: () => [],
  helpShown: () => [],
};

export default { spelling };

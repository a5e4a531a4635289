import { pick } from '../../base/random';
import { anyKey, anyWord, flip, movesIn, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { PartyAction } from './apply';
import { isOver } from './match';
import type { PartySave } from './state';

const party: Watcher<PartySave, PartyAction> = {
  anyAction: (_, dice) =>
    pick<PartyAction>(
      [
        ...Array(10).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'guessWord', typed: anyWord(dice).entry.word },
        { type: 'setWord', typed: 'cab', clue: '', language: 'en' },
        { type: 'deal', drawn: anyWord(dice) },
        { type: 'start', family: [], surprises: ['Ann', 'Ben'], words: wholeList('hangman') },
        { type: 'chooseWords', choice: wholeList('french') },
        { type: 'setOptions', options: { computerDraws: flip(dice), lineUp: ['Cy', ''] } },
        { type: dice() < 0.2 ? 'end' : 'showClue' },
        { type: 'nextWord' },
      ],
      dice,
    ),
  begun: ({ match }) =>
    match && !isOver(match)
      ? [
          {
            id: match.id,
            moves: 100 * match.wordNumber + (match.word ? movesIn(match.word) : 0),
            helped: false,
          },
        ]
      : [],
  announced: ({ match }, { type }) => (match && type === 'end' ? [match.id] : []),
  helpShown: () => [],
};

export default { party };

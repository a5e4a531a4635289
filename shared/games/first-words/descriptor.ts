import type { WordGame } from '../../words/word-game';
import { applyFirstWords, type FirstWordsAction, type FirstWordsNews } from './apply';
import { wordInHand } from './round';
import {
  FirstWordRecordSchema,
  FirstWordsSaveSchema,
  type FirstWordRecord,
  type FirstWordsSave,
} from './state';

export const FIRST_WORDS: WordGame<
  FirstWordsSave,
  FirstWordsAction,
  FirstWordRecord,
  FirstWordsNews
> = {
  saveSchema: FirstWordsSaveSchema,
  emptySave: () => ({ step: 0, round: null, scenes: [] }),
  apply: applyFirstWords,
  isInProgress: ({ round }) => round !== null && wordInHand(round) !== undefined,
  playsLists: false,

  recordSchema: FirstWordRecordSchema,
  effort: null,
  attemptOf: ({ word, picture, isFumbled }) => ({
    subject: word,
    outcome: isFumbled ? 'lost' : 'won',
    effort: null,
    helped: false,
    unranked: null,
    solved: isFumbled ? undefined : { word, picture },
  }),
};

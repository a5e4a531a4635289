import type { WordGame } from '../../words/word-game';
import { applyFirstWords, wordInHand, type FirstWordsAction, type FirstWordsNews } from './apply';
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
  emptySave: () => ({ step: 0, round: null }),
  apply: applyFirstWords,
  isInProgress: ({ round }) => round !== null && wordInHand(round) !== undefined,
  playsLists: false,

  recordSchema: FirstWordRecordSchema,
  effort: null,
  attemptOf: ({ word, picture }) => ({
    subject: word,
    outcome: 'won',
    effort: null,
    helped: false,
    unranked: null,
    solved: { word, picture },
  }),
};

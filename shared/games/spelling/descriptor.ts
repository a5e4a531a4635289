import type { WordGame } from '../../words/word-game';
import { applySpelling, emptySpellingSave, type SpellingAction, type SpellingNews } from './apply';
import { isUnfinished } from './opening';
import {
  SpellingRecordSchema,
  SpellingSaveSchema,
  type SpellingRecord,
  type SpellingSave,
} from './state';

export const SPELLING: WordGame<SpellingSave, SpellingAction, SpellingRecord, SpellingNews> = {
  saveSchema: SpellingSaveSchema,
  emptySave: emptySpellingSave,
  apply: applySpelling,
  isInProgress: (save) => isUnfinished(save, 'practice') || isUnfinished(save, 'test'),
  playsLists: true,
  recordSchema: SpellingRecordSchema,
  effort: null,
  attemptOf: ({ word, picture, wasRight, mode }) => ({
    solved: picture ? { word, picture } : undefined,
    subject: word,
    outcome: wasRight ? 'won' : 'lost',
    effort: null,
    helped: false,
    unranked: mode === 'again' || mode === 'hangman' ? 'practice' : null,
  }),
};

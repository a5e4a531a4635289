import type { Edition } from '../../words/editions';
import type { WordGame } from '../../words/word-game';
import type { Move } from '../../words/word-play';
import { applyHangman, emptyHangmanSave, type HangmanAction } from './apply';
import { HangmanSaveSchema, WordRecordSchema, type HangmanSave, type WordRecord } from './state';
import type { FinalScore } from './top-ten';

export function describeHangman(
  edition: Edition,
): WordGame<HangmanSave, HangmanAction, WordRecord, Move, FinalScore> {
  return {
    saveSchema: HangmanSaveSchema,
    emptySave: () => emptyHangmanSave(edition),
    apply: (save, action, random) => applyHangman(edition, save, action, random),
    isInProgress: ({ game }) => game !== null,
    playsLists: true,
    startsSilent: true,
    recordSchema: WordRecordSchema,
    effort: 'misses',
    attemptOf: ({ word, picture, misses, helped, practice, toPractise }) => ({
      subject: word,
      outcome: toPractise ? 'lost' : 'won',
      effort: misses,
      helped,
      unranked: practice ? 'practice' : null,
      solved: toPractise ? undefined : { word, picture },
      word: { text: word, missed: toPractise },
    }),
  };
}

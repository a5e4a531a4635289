import type { Game } from '../../base/game';
import { message } from '../../base/message';
import { applySafes, type SafesAction, type SafesNews } from './apply';
import { isOpened } from './ladder';
import { SafeRecordSchema, SafesSaveSchema, type SafeRecord, type SafesSave } from './state';

export const SAFES: Game<SafesSave, SafesAction, SafeRecord, SafesNews> = {
  saveSchema: SafesSaveSchema,
  emptySave: () => ({ standings: [], safes: [] }),
  apply: applySafes,
  isInProgress: ({ safes }) =>
    safes.some((safe) => !isOpened(safe) && safe.tries.length + safe.notes.length + safe.hints > 0),
  playsLists: false,
  recordSchema: SafeRecordSchema,
  effort: 'guesses',
  attemptOf: ({ level, tries, hints }) => ({
    subject: message('safes.level', { level }),
    outcome: 'won',
    effort: tries,
    helped: hints > 0,
    unranked: null,
  }),
};

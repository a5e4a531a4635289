import type { Game } from '../../base/game';
import { message } from '../../base/message';
import type { Solved } from '../../words/album';
import { applySafes, type SafesAction, type SafesNews } from './apply';
import { isOpened } from './ladder';
import { levelAt } from './levels';
import { SafeRecordSchema, SafesSaveSchema, type SafeRecord, type SafesSave } from './state';

function stickerFor(level: number): Solved {
  const { idea, sticker } = levelAt(level);
  return { word: idea, name: message(`idea.${idea}`), picture: sticker };
}

export const SAFES: Game<SafesSave, SafesAction, SafeRecord, SafesNews> = {
  saveSchema: SafesSaveSchema,
  emptySave: () => ({ standings: [], safes: [] }),
  apply: applySafes,
  isInProgress: ({ safes }) =>
    safes.some((safe) => !isOpened(safe) && safe.tries.length + safe.notes.length + safe.hints > 0),
  playsLists: false,
  recordSchema: SafeRecordSchema,
  effort: null,
  attemptOf: ({ level, tries, hints, endsLevel }) => ({
    subject: message('safes.level', { level }),
    outcome: 'won',
    effort: tries,
    helped: hints > 0,
    unranked: null,
    ...(endsLevel && { solved: stickerFor(level) }),
  }),
};

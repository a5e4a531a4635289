import type { Game } from '../../base/game';
import { message } from '../../base/message';
import { isOpened } from './ladder';
import { applyPictureSafes, type PictureSafesAction, type PictureSafesNews } from './picture-apply';
import {
  PictureSafeRecordSchema,
  PictureSafesSaveSchema,
  type PictureSafeRecord,
  type PictureSafesSave,
} from './picture-state';

export const PICTURE_SAFES: Game<
  PictureSafesSave,
  PictureSafesAction,
  PictureSafeRecord,
  PictureSafesNews
> = {
  saveSchema: PictureSafesSaveSchema,
  emptySave: () => ({ level: 1, round: [], safe: null }),
  apply: applyPictureSafes,
  isInProgress: ({ safe }) =>
    safe !== null && !isOpened(safe) && safe.tries.length + safe.picked.length > 0,
  playsLists: false,
  recordSchema: PictureSafeRecordSchema,
  effort: null,
  attemptOf: ({ level, tries, isExample }) => ({
    subject: message('safes.level', { level }),
    outcome: 'won',
    effort: tries,
    helped: isExample || tries > 1,
    unranked: null,
  }),
};

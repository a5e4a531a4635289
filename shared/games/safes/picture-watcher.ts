import { pick } from '../../base/random';
import type { Watcher } from '../../watching';
import { isOpened } from './ladder';
import type { PictureSafesAction } from './picture-apply';
import type { PictureSafesSave } from './picture-state';

export const pictureSafes: Watcher<PictureSafesSave, PictureSafesAction> = {
  anyAction: (_, dice) =>
    pick<PictureSafesAction>(
      [
        { type: 'begin' },
        ...Array(5).fill({ type: 'pick', digit: pick([...'123457'], dice) }),
        { type: 'takeBack', digit: pick([...'1234'], dice) },
      ],
      dice,
    ),
  begun: ({ safe }) =>
    safe && !isOpened(safe)
      ? [{ id: safe.id, moves: safe.tries.length, helped: safe.tries.length > 0 }]
      : [],
  announced: () => [],
  helpShown: ({ safe: before }, _, { save: { safe } }) =>
    safe && safe.id === before?.id && !isOpened(safe) && safe.tries.length > before.tries.length
      ? [safe.id]
      : [],
};

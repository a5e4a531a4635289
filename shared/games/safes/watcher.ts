import { pick } from '../../base/random';
import type { Watcher } from '../../watching';
import type { SafesAction } from './apply';
import { isOpened, safeAt } from './ladder';
import { pictureSafes } from './picture-watcher';
import type { SafesSave } from './state';

const safes: Watcher<SafesSave, SafesAction> = {
  anyAction(save, dice) {
    const level = pick([1, 2], dice);
    return pick<SafesAction>(
      [
        { type: 'begin', level },
        ...Array(2).fill({
          type: 'type',
          level,
          draft: pick([safeAt(save, level)?.secret ?? '', '42', '31', '7'], dice),
        }),
        ...Array(2).fill({ type: 'try', level }),
        { type: 'takeHint', level, facts: [{ kind: 'absent', digit: pick([...'12'], dice) }] },
        { type: 'note', level, digit: '1', place: null },
      ],
      dice,
    );
  },
  begun: ({ safes }) =>
    safes
      .filter((safe) => !isOpened(safe))
      .map(({ id, tries, hints }) => ({ id, moves: tries.length, helped: hints > 0 })),
  announced: () => [],
  // A guide's hints are part of the lesson, and are not counted as help.
  helpShown(before, { type, level }) {
    const safe = type === 'takeHint' && safeAt(before, level);
    return safe && !isOpened(safe) && !safe.isGuided ? [safe.id] : [];
  },
};

export default { safes, 'picture-safes': pictureSafes };

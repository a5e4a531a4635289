import { message, sentences, type Message } from '../../../shared/base/message';
import type { Week } from '../../../shared/games/spelling/standing';
import type { Translator } from '../../../shared/messages/translator';

export function weekMessage({ standings, lastTest }: Week, t: Translator): Message {
  const [size, learnt] = [
    standings.length,
    standings.filter(({ status }) => status === 'learnt').length,
  ];
  const isNew = standings.every(({ status }) => status === 'new');
  const progress = isNew
    ? message('spelling.allNew', { size })
    : learnt === size
      ? message('spelling.allLearnt')
      : message('spelling.someLearnt', { learnt, size });
  if (!lastTest) return progress;
  const { right, answered, isFinished } = lastTest;
  // Noon, because a bare date is read as midnight in Greenwich.
  const day = t.day(`${lastTest.day}T12:00`);
  const id = isFinished ? 'spelling.lastTest' : 'spelling.halfTest';
  return sentences(progress, message(id, { day, right, answered }));
}

import { message, sentences, type Message } from '../../../shared/base/message';
import type { Week } from '../../../shared/games/spelling/standing';
import type { Plan } from '../../../shared/games/spelling/today';
import type { Translator } from '../../../shared/messages/translator';
import { listName } from '../../../shared/words/list-names';
import type { ChosenList, WordChoice } from '../../../shared/words/types';

/** A term's list goes by the week that is chosen. */
export function titleOf(
  { categories: [section, ...more] }: WordChoice,
  { list, sections }: ChosenList,
  t: Translator,
): string {
  const name = listName(list, t);
  return section && more.length === 0 && sections.includes(section)
    ? t('spelling.section', { name, section })
    : name;
}

export function planMessage({ kind, words }: Plan): Message {
  const size = words.length;
  return kind === 'extra'
    ? message('spelling.today.extra')
    : message(`spelling.today.${kind}`, { size });
}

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
  const count = answered - standings.filter(({ tested }) => tested).length;
  const gone = count > 0 ? [message('spelling.testedGone', { count })] : [];
  return sentences(progress, message(id, { day, right, answered }), ...gone);
}

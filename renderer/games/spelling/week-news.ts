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

function testMessages({ standings, lastTest }: Week, t: Translator): Message[] {
  if (!lastTest) return [];
  const { right, answered, isFinished } = lastTest;
  // Noon, because a bare date is read as midnight in Greenwich.
  const day = t.day(`${lastTest.day}T12:00`);
  const id = isFinished ? 'spelling.lastTest' : 'spelling.halfTest';
  const count = answered - standings.filter(({ tested }) => tested).length;
  const gone = count > 0 ? [message('spelling.testedGone', { count })] : [];
  return [message(id, { day, right, answered }), ...gone];
}

function tally({ standings }: Week): { learnt: number; size: number } {
  const learnt = standings.filter(({ status }) => status === 'learnt').length;
  return { learnt, size: standings.length };
}

/** For the child. */
export function weekMessage(week: Week, t: Translator): Message {
  const { learnt, size } = tally(week);
  const progress = week.standings.every(({ status }) => status === 'new')
    ? message('spelling.allNew', { size })
    : learnt === size
      ? message('spelling.allLearnt')
      : message('spelling.someLearnt', { learnt, size });
  return sentences(progress, ...testMessages(week, t));
}

/** For a parent. Learning a word takes two days, so on the first a count of none would mislead. */
export function weekReport(title: string, week: Week, t: Translator): Message {
  const { learnt, size } = tally(week);
  const tried = week.standings.filter(({ status }) => status !== 'new');
  if (tried.length === 0) return message('spelling.report.untried', { title });
  const right = tried.filter(({ goodDays }) => goodDays.length > 0).length;
  const lines = learnt > 0 ? [message('spelling.report.learnt', { learnt, size })] : [];
  return sentences(
    message('spelling.report', { title, right, tried: tried.length }),
    ...lines,
    ...testMessages(week, t),
  );
}

// Starting a round, or carrying one on with its words as the lists now have them.
import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import { randomId, type Random } from '../../base/random';
import { isSameChoice } from '../../words/bookmarks';
import { idOf, writtenOf, type ChosenList, type WordChoice } from '../../words/types';
import { currentLists } from './lists';
import { atNextWord, recordsOfTest } from './round';
import { weekOf } from './standing';
import type { Answer, Mode, Round, SpellingRecord, SpellingSave, Word } from './state';
import { planFor, type CurrentWeek, type Plan } from './today';
import { keyOf, markOf, wordsOf } from './word';

/** What Spelling knows of a player, besides their save. */
export interface Background {
  /** Those of `choicesIn` that can still be read. For placing, the rungs of the course. */
  lists: { choice: WordChoice; chosen: ChosenList }[];
  records: readonly SpellingRecord[];
  day: string;
}

export interface Opening extends Background {
  type: 'open';
  mode: Mode;
}

type OpeningStep = Step<SpellingSave, SpellingRecord>;

/** Every choice of words that opening a round may need, each once. */
export function choicesIn(save: SpellingSave): WordChoice[] {
  const all = [
    ...currentLists(save).map(({ choice }) => choice),
    ...(save.test ? [save.test.choice] : []),
    ...save.earlier,
  ];
  return all.filter((choice, place) => all.findIndex((one) => isSameChoice(one, choice)) === place);
}

export function isUnfinished(save: SpellingSave, mode: Mode): boolean {
  return (save[mode]?.queue.length ?? 0) > 0;
}

/** Practice from an earlier day gives way to today's. Its tries are in the history already. */
export function isPausedToday(save: SpellingSave, day: string): boolean {
  return isUnfinished(save, 'practice') && save.practice?.day === day;
}

export function listFor(wanted: WordChoice, { lists }: Background): ChosenList | undefined {
  return lists.find(({ choice }) => isSameChoice(choice, wanted))?.chosen;
}

/** Numbered as on the printed list, or whoever reads it out would read the wrong word. */
function testWords(list: ChosenList): Word[] {
  return wordsOf(list).map((word, place) => ({ ...word, number: place + 1 }));
}

function followed(round: Round, opening: Opening): Round {
  const { mode, lists } = opening;
  const list = listFor(round.choice, opening);
  // A test outlasts its list.
  if (mode === 'test' && !list) return round;
  const words = lists.flatMap(({ chosen }) => wordsOf(chosen));
  const now = new Map(words.map((word) => [keyOf(word), word]));
  const follow = (answer: Answer): Answer => {
    const { entry, listId } = answer.word;
    const corrected = lists.find(({ chosen }) => chosen.list.id === listId)?.chosen.corrected ?? [];
    const wasRight = markOf({ ...answer, wordId: idOf(entry), word: writtenOf(entry) }, corrected);
    return { ...answer, word: now.get(keyOf(answer.word)) ?? answer.word, wasRight };
  };
  const answered = new Set(round.tries.map(({ word }) => keyOf(word)));
  const queue =
    mode === 'test' && list
      ? testWords(list).filter((word) => !answered.has(keyOf(word)))
      : round.queue.flatMap((old) => {
          const word = now.get(keyOf(old));
          return word ? { ...word, way: old.way } : [];
        });
  const carried = { ...round, tries: round.tries.map(follow), queue };
  const isInHand = JSON.stringify(queue[0]?.entry) === JSON.stringify(round.queue[0]?.entry);
  return isInHand ? carried : atNextWord(carried, queue);
}

function currentWeeks(save: SpellingSave, background: Background): CurrentWeek[] {
  return currentLists(save).flatMap(({ choice, testDay }) => {
    const list = listFor(choice, background);
    return list ? { ...weekOf(list, background.records), testDay } : [];
  });
}

export function todaysPlan(save: SpellingSave, background: Background): Plan {
  // A list waits for a parent to say whether its capitals count.
  const weeks = currentWeeks(save, background).filter(({ chosen }) => chosen.capitals !== null);
  const earlier = save.earlier.flatMap((choice) => {
    const list = listFor(choice, background);
    return list ? weekOf(list, background.records).standings : [];
  });
  return planFor(weeks, earlier, background.day);
}

export function open(save: SpellingSave, opening: Opening, random: Random): OpeningStep {
  const { mode, lists, day } = opening;
  const begin = (choice: WordChoice, queue: Word[]): OpeningStep =>
    saved({
      ...save,
      [mode]: atNextWord({ id: randomId(random), choice, day, queue, tries: [] }, queue),
    });
  if (mode !== 'test' && isUnfinished(save, 'test'))
    return refused(save, message('spelling.testFirst'));
  if (mode === 'placing' && lists[0])
    return begin(
      lists[0].choice,
      lists.flatMap(({ chosen }) => wordsOf(chosen).slice(0, 1)),
    );

  const paused =
    (mode === 'test' ? isUnfinished(save, mode) : isPausedToday(save, day)) && save[mode];
  const round = paused && followed(paused, opening);
  if (round && round.queue.length > 0) return saved({ ...save, [mode]: round });
  // The words that a test had left have all been taken out of its list.
  if (round && mode === 'test' && round.tries.length > 0)
    return { save: { ...save, test: round }, finished: recordsOfTest(round) };

  const list = save.choice && listFor(save.choice, opening);
  if (!save.choice || !list) return refused(save, message('lists.gone'));
  if (list.capitals === null) return refused(save, message('lists.capitals.question'));
  return begin(save.choice, mode === 'test' ? testWords(list) : todaysPlan(save, opening).words);
}

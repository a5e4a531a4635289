// Starting a round, or carrying one on with its words as the lists now have them.
import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import { randomId, type Random } from '../../base/random';
import { isSameChoice } from '../../words/bookmarks';
import { idOf, writtenOf, type ChosenList, type WordChoice } from '../../words/types';
import { roundOf } from './choosing';
import { keysFor } from './keys';
import { atNextWord, firstStage, recordsOfTest } from './round';
import { weekOf } from './standing';
import type { Answer, Mode, Round, SpellingRecord, SpellingSave, Word } from './state';
import { keyOf, markOf, wordsOf } from './word';

export interface Opening {
  type: 'open';
  mode: Mode;
  /** Those of `choicesIn` that can still be read. */
  lists: { choice: WordChoice; chosen: ChosenList }[];
  records: readonly SpellingRecord[];
  day: string;
}

type OpeningStep = Step<SpellingSave, SpellingRecord>;

/** Every choice of words that opening a round may need. */
export function choicesIn({ choice, earlier, test }: SpellingSave): WordChoice[] {
  return [choice ?? [], test?.choice ?? [], earlier].flat();
}

export function isUnfinished(save: SpellingSave, mode: Mode): boolean {
  return (save[mode]?.queue.length ?? 0) > 0;
}

function listFor(wanted: WordChoice, { lists }: Opening): ChosenList | undefined {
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
      : round.queue.flatMap((word) => now.get(keyOf(word)) ?? []);
  const keys = list ? keysFor([...wordsOf(list), ...queue], list.alphabet.language) : round.keys;
  const carried = { ...round, tries: round.tries.map(follow), queue, keys };
  const isInHand = JSON.stringify(queue[0]?.entry) === JSON.stringify(round.queue[0]?.entry);
  return isInHand ? carried : atNextWord(carried, mode, queue);
}

function started(choice: WordChoice, list: ChosenList, opening: Opening, random: Random): Round {
  const { mode, lists, records, day } = opening;
  const earlier = lists.flatMap(({ chosen }) =>
    chosen === list ? [] : weekOf(chosen, records).standings,
  );
  const queue =
    mode === 'test' ? testWords(list) : roundOf(weekOf(list, records).standings, earlier, day);
  const keys = keysFor([...wordsOf(list), ...queue], list.alphabet.language);
  return {
    id: randomId(random),
    choice,
    queue,
    tries: [],
    stage: firstStage(mode),
    wrong: '',
    draft: '',
    keys,
  };
}

export function open(save: SpellingSave, opening: Opening, random: Random): OpeningStep {
  const { mode } = opening;
  if (mode !== 'test' && isUnfinished(save, 'test'))
    return refused(save, message('spelling.testFirst'));
  const paused = isUnfinished(save, mode) && save[mode];
  const round = paused && followed(paused, opening);
  if (round && round.queue.length > 0) return saved({ ...save, [mode]: round });
  // The words that a test had left have all been taken out of its list.
  if (round && mode === 'test' && round.tries.length > 0)
    return { save: { ...save, test: round }, finished: recordsOfTest(round) };

  const list = save.choice && listFor(save.choice, opening);
  if (!save.choice || !list) return refused(save, message('lists.gone'));
  if (list.capitals === null) return refused(save, message('lists.capitals.question'));
  return saved({ ...save, [mode]: started(save.choice, list, opening, random) });
}

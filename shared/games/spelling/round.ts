// Look, cover, write, check, and the test.
import { drafted, refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import { isRight } from '../../words/marking';
import { tidy } from '../../words/spelling';
import { idOf, writtenOf } from '../../words/types';
import type { Answer, Mode, Round, Try, Word } from './state';
import { keyOf, spellingOf } from './word';

/** After this many misses in one round, a word waits for the next round. */
const MOST_TRIES = 3;

export type RoundAction =
  | { type: 'cover' }
  | { type: 'lookAgain' }
  | { type: 'type'; draft: string }
  /** A test takes a blank only when the player says that they do not know. */
  | { type: 'check'; day: string; isPass?: boolean }
  | { type: 'next' };

export type Verdict = 'right' | 'notYet' | 'noted';

type RoundStep = Step<Round, Try, Verdict>;

export function firstStage(mode: Mode): Round['stage'] {
  return mode === 'test' ? 'write' : 'look';
}

/** Each word's first try, in the order that they came. */
export function firstTries({ tries }: Round): Answer[] {
  const seen = new Set<string>();
  return tries.filter(({ word }) => !seen.has(keyOf(word)) && seen.add(keyOf(word)));
}

/** With these words to come, and nothing left over from the one that was in hand. */
export function atNextWord(round: Round, mode: Mode, queue = round.queue.slice(1)): Round {
  return { ...round, queue, stage: firstStage(mode), wrong: '', draft: '' };
}

function recordOf({ word: { entry, listId }, ...answer }: Answer, id: string): Omit<Try, 'mode'> {
  const sticker = answer.wasRight && entry.picture ? { picture: entry.picture } : {};
  return {
    kind: 'spelling',
    game: 'spelling',
    id,
    listId,
    wordId: idOf(entry),
    word: writtenOf(entry),
    ...sticker,
    ...answer,
  };
}

/** A test's answers go into the history only when it ends, so that no page can show a mark before then. */
export function recordsOfTest({ id, tries, queue }: Round): Try[] {
  const test = { mode: 'test', testId: id, testSize: tries.length + queue.length } as const;
  return tries.map((answer, place) => ({ ...recordOf(answer, `${id}-${place + 1}`), ...test }));
}

function check(round: Round, mode: Mode, word: Word, typed: string, day: string): RoundStep {
  const answer = { word, typed, wasRight: isRight(typed, spellingOf(word)), day };
  const tries = [...round.tries, answer];
  if (mode === 'test') {
    const save = atNextWord({ ...round, tries }, mode);
    return { save, finished: save.queue.length > 0 ? [] : recordsOfTest(save), news: 'noted' };
  }
  const { wasRight } = answer;
  const judged: Round = {
    ...round,
    stage: wasRight ? 'right' : 'copy',
    wrong: wasRight ? round.wrong : typed,
    draft: '',
  };
  const news = wasRight ? 'right' : 'notYet';
  if (round.stage === 'copy') return { save: judged, finished: [], news };

  const count = tries.filter((one) => keyOf(one.word) === keyOf(word)).length;
  const queue = wasRight || count >= MOST_TRIES ? round.queue : [...round.queue, word];
  const record = recordOf(answer, `${round.id}-${tries.length}`);
  return {
    save: { ...judged, tries, queue },
    finished: [{ ...record, mode: count === 1 ? 'first' : 'again' }],
    news,
  };
}

export function applyToRound(round: Round, mode: Mode, action: RoundAction): RoundStep {
  const [{ stage }, [word]] = [round, round.queue];
  if (!word) return saved(round);
  const isWriting = stage === 'write' || stage === 'copy';
  switch (action.type) {
    case 'cover':
      return saved(stage === 'look' ? { ...round, stage: 'write' } : round);
    // What was written goes, or the word could be copied a letter at a time.
    case 'lookAgain':
      return saved(
        stage === 'write' && mode === 'practice' ? { ...round, stage: 'look', draft: '' } : round,
      );
    case 'type':
      return drafted(isWriting ? { ...round, draft: action.draft } : round);
    case 'next':
      return saved(stage === 'right' ? atNextWord(round, mode) : round);
    case 'check': {
      if (!isWriting) return saved(round);
      const typed = tidy(round.draft);
      if (typed === '' && !action.isPass) return refused(round, message('spelling.writeFirst'));
      return check(round, mode, word, typed, action.day);
    }
  }
}

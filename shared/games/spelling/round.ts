// Look, cover, write, check, and the test.
import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import { solvedOf } from '../../words/album';
import { tidy } from '../../words/spelling';
import { isRight } from './check';
import type { Mode, Round, Try, Word } from './state';

/** After this many misses in one round, a word waits for the next round. */
const MOST_TRIES = 3;

export type RoundAction =
  | { type: 'cover' }
  | { type: 'lookAgain' }
  | { type: 'type'; draft: string }
  /** A test takes a blank only when the player says that they do not know. */
  | { type: 'check'; day: string; isPass?: boolean }
  | { type: 'next' }
  /** Gives each word of the queue as its list has it now, or null where it has been removed. */
  | { type: 'follow'; words: (Word | null)[] };

export type Verdict = 'right' | 'notYet' | 'noted';

type RoundStep = Step<Round, Try, Verdict>;

export function firstStage(mode: Mode): Round['stage'] {
  return mode === 'test' ? 'write' : 'look';
}

function isSameWord(one: Word, other: Word): boolean {
  return one.entry.word === other.entry.word;
}

/** Each word's first try, in the order that they came. */
export function firstTries({ tries }: Round): Round['tries'] {
  return tries.filter(
    ({ word }, place) => tries.findIndex((other) => isSameWord(other.word, word)) === place,
  );
}

function movedOn(round: Round, mode: Mode): Round {
  return { ...round, queue: round.queue.slice(1), stage: firstStage(mode), wrong: '', draft: '' };
}

function check(round: Round, mode: Mode, word: Word, typed: string, day: string): RoundStep {
  const wasRight = isRight(typed, word);
  const judged: Round = {
    ...round,
    stage: wasRight ? 'right' : 'copy',
    wrong: wasRight ? round.wrong : typed,
    draft: '',
  };
  const news = wasRight ? 'right' : 'notYet';
  if (round.stage === 'copy') return { save: judged, finished: [], news };

  const tries = [...round.tries, { word, typed }];
  const id = `${round.id}-${tries.length}`;
  const record = {
    kind: 'spelling',
    game: 'spelling',
    id,
    listId: word.listId,
    ...solvedOf(word.entry),
    typed,
    wasRight,
    day,
  } as const;
  if (mode === 'test') {
    const test = { testId: round.id, testSize: round.tries.length + round.queue.length };
    return {
      save: movedOn({ ...round, tries }, mode),
      finished: [{ ...record, mode, ...test }],
      news: 'noted',
    };
  }
  const count = tries.filter((one) => isSameWord(one.word, word)).length;
  const queue = wasRight || count >= MOST_TRIES ? round.queue : [...round.queue, word];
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
      return saved(isWriting ? { ...round, draft: action.draft } : round);
    case 'next':
      return saved(stage === 'right' ? movedOn(round, mode) : round);
    case 'check': {
      if (!isWriting) return saved(round);
      const typed = tidy(round.draft);
      if (typed === '' && !action.isPass) return refused(round, message('spelling.writeFirst'));
      return check(round, mode, word, typed, action.day);
    }
    case 'follow': {
      const queue = action.words.filter((one) => one !== null);
      const isInHand = JSON.stringify(action.words[0]?.entry) === JSON.stringify(word.entry);
      return saved({ ...(isInHand ? round : movedOn(round, mode)), queue });
    }
  }
}

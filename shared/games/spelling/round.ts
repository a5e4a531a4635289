// Look, cover, write, check, and the test.
import { drafted, refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import { isRight } from '../../words/marking';
import { tidy, withoutAccents } from '../../words/spelling';
import { idOf, writtenOf } from '../../words/types';
import { hasPrompt } from './prompt';
import type { Answer, Mode, Round, Try, Word } from './state';
import { builtCount, lettersToBuild } from './tiles';
import { keyOf, spellingOf } from './word';

/** After this many misses in one round, a word waits for the next round. */
const MOST_TRIES = 3;

export type RoundAction =
  | { type: 'cover' }
  | { type: 'lookAgain' }
  /** Says whether the word in hand can be heard. One with nothing to be asked by is shown instead. */
  | { type: 'prompted'; isHeard: boolean }
  | { type: 'placeTile'; letter: string }
  | { type: 'type'; draft: string }
  /** A test takes a blank only when the player says that they do not know. */
  | { type: 'check'; day: string; isPass?: boolean }
  | { type: 'next' };

export type Verdict = 'right' | 'notYet' | 'noted' | 'placed' | 'notThatTile';

type RoundStep = Step<Round, Try, Verdict>;

/** Each word's first try, in the order that they came. */
export function firstTries({ tries }: Round): Answer[] {
  const seen = new Set<string>();
  return tries.filter(({ word }) => !seen.has(keyOf(word)) && seen.add(keyOf(word)));
}

/** With these words to come, and nothing left over from the one that was in hand. */
export function atNextWord(
  round: Pick<Round, 'id' | 'choice' | 'day' | 'tries' | 'queue'>,
  queue = round.queue.slice(1),
): Round {
  const { way = 'recall' } = queue[0] ?? {};
  return {
    ...round,
    queue,
    stage: way === 'recall' ? 'write' : way,
    wasShown: way !== 'recall',
    wrong: '',
    draft: '',
  };
}

function recordOf(
  { word: { entry, listId }, ...answer }: Answer,
  id: string,
  wasShown = false,
): Omit<Try, 'mode'> {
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
    wasShown,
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
  if (mode !== 'practice') {
    const save = atNextWord({ ...round, tries });
    const isTestOver = mode === 'test' && save.queue.length === 0;
    return { save, finished: isTestOver ? recordsOfTest(save) : [], news: 'noted' };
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
  const queue =
    wasRight || count >= MOST_TRIES
      ? round.queue
      : [...round.queue, { ...word, way: 'look' as const }];
  const record = recordOf(answer, `${round.id}-${tries.length}`, round.wasShown);
  return {
    save: { ...judged, tries, queue },
    finished: [{ ...record, mode: count === 1 ? 'first' : 'again' }],
    news,
  };
}

/** A typed letter need not have its capital or its accent, since only the tiles are on offer. */
function placeTile(round: Round, word: Word, letter: string): RoundStep {
  const [letters, count] = [lettersToBuild(word), builtCount(round.draft, word)];
  const next = letters[count] ?? '';
  const fits =
    letter === next ||
    (!letters.includes(letter) && withoutAccents(next).toLowerCase() === letter.toLowerCase());
  if (!fits) return { ...saved(round), news: 'notThatTile' };
  const built: Round =
    count + 1 < letters.length
      ? { ...round, draft: round.draft + next }
      : { ...round, stage: 'look', draft: '' };
  return { ...saved(built), news: 'placed' };
}

export function applyToRound(round: Round, mode: Mode, action: RoundAction): RoundStep {
  const [{ stage }, [word]] = [round, round.queue];
  if (!word) return saved(round);
  const isWriting = stage === 'write' || stage === 'copy';
  const mayLook = stage === 'write' && mode === 'practice';
  // What was written goes, or the word could be copied a letter at a time.
  const shown: Round = { ...round, stage: 'look', wasShown: true, draft: '' };
  switch (action.type) {
    case 'cover':
      return saved(stage === 'look' ? { ...round, stage: 'write' } : round);
    case 'lookAgain':
      return saved(mayLook ? shown : round);
    case 'prompted':
      return saved(
        mayLook && !round.wasShown && !hasPrompt(word, action.isHeard, round.queue) ? shown : round,
      );
    case 'placeTile':
      return stage === 'tiles' ? placeTile(round, word, action.letter) : saved(round);
    case 'type':
      return drafted(isWriting ? { ...round, draft: action.draft } : round);
    case 'next':
      return saved(stage === 'right' ? atNextWord(round) : round);
    case 'check': {
      if (!isWriting) return saved(round);
      const typed = tidy(round.draft);
      if (typed === '' && !action.isPass) return refused(round, message('spelling.writeFirst'));
      return check(round, mode, word, typed, action.day);
    }
  }
}

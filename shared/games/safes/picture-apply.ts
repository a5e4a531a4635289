// Safes for a child who cannot read. A wrong try is answered by showing more, and never in words.
import { saved, type Step } from '../../base/game';
import { randomId, type Random } from '../../base/random';
import { findWrongAnswers } from '../../numbers/check';
import { isOpened, rowsOfSafe } from './ladder';
import { levelAt } from './levels';
import { makeSafe } from './make';
import {
  TOP_PICTURE_LEVEL,
  type PictureSafe,
  type PictureSafeRecord,
  type PictureSafesSave,
} from './picture-state';

export const SAFES_IN_A_ROUND = 5;
/** Safes opened at the first try. */
const FEWEST_IN_A_GOOD_ROUND = 4;
const MOST_IN_A_HARD_ROUND = 1;

/** Each of its rows has one of the three answers. */
const EXAMPLE = { level: 1, guesses: ['34', '13', '21'], secret: '12' };

export type PictureSafesAction =
  /** Makes a new safe, unless one is still shut. */
  { type: 'begin' } | { type: 'pick' | 'takeBack'; digit: string };

export type PictureSafesNews = 'hit' | 'miss' | 'won';

type PictureStep = Step<PictureSafesSave, PictureSafeRecord, PictureSafesNews>;

/**
 * The rows that show which animal earned which sign, the latest last. Each wrong try adds one, and
 * where it can, one that rules that try out.
 */
export function explainedRows(safe: PictureSafe): number[] {
  const rows = rowsOfSafe(safe);
  const all = [...rows.keys()];
  if (safe.isExample || isOpened(safe)) return all;
  return safe.tries.reduce<number[]>((explained, tried) => {
    const telling = findWrongAnswers(rows, tried).map(({ row }) => row);
    const next = [...telling, ...all].find((row) => !explained.includes(row));
    return next === undefined ? explained : [...explained, next];
  }, []);
}

/** The animal that a hand points to: in the example, and once the rows have nothing left to show. */
export function pointedDigit(safe: PictureSafe): string | undefined {
  const isLed = safe.isExample || safe.tries.length > safe.guesses.length;
  return isLed && !isOpened(safe) ? safe.secret[safe.picked.length] : undefined;
}

function levelAfter(level: number, round: number[]): number {
  const atOnce = round.filter((tries) => tries === 1).length;
  if (atOnce >= FEWEST_IN_A_GOOD_ROUND) return Math.min(level + 1, TOP_PICTURE_LEVEL);
  return atOnce <= MOST_IN_A_HARD_ROUND ? Math.max(level - 1, 1) : level;
}

function begin(save: PictureSafesSave, random: Random): PictureSafesSave {
  const isRoundOver = save.round.length >= SAFES_IN_A_ROUND;
  const level = isRoundOver ? levelAfter(save.level, save.round) : save.level;
  const isExample = save.safe === null && level === 1;
  const { guesses, secret } = isExample ? EXAMPLE : makeSafe(level, random);
  return {
    level,
    round: isRoundOver ? [] : save.round,
    safe: { id: randomId(random), level, guesses, secret, isExample, tries: [], picked: '' },
  };
}

/** The last animal tries the door, so there is no button to find. */
function pick(save: PictureSafesSave, before: PictureSafe, digit: string): PictureStep {
  const { id, level, secret, isExample } = before;
  const isOnOffer = [...levelAt(level).shape.digits].includes(digit);
  if (!isOnOffer || before.picked.includes(digit)) return saved(save);
  if (digit !== (pointedDigit(before) ?? digit)) return { ...saved(save), news: 'miss' };
  const picked = before.picked + digit;
  if (picked.length < secret.length)
    return { ...saved({ ...save, safe: { ...before, picked } }), news: 'hit' };
  const safe = { ...before, picked: '', tries: [...before.tries, picked] };
  if (!isOpened(safe)) return { ...saved({ ...save, safe }), news: 'miss' };
  const tries = safe.tries.length;
  return {
    save: { ...save, round: [...save.round, tries], safe },
    finished: [{ kind: 'picture-safe', game: 'picture-safes', id, level, tries, isExample }],
    news: 'won',
  };
}

export function applyPictureSafes(
  save: PictureSafesSave,
  action: PictureSafesAction,
  random: Random,
): PictureStep {
  const { safe } = save;
  if (!safe || isOpened(safe)) return saved(action.type === 'begin' ? begin(save, random) : save);
  if (action.type === 'begin') return saved(save);
  if (action.type === 'pick') return pick(save, safe, action.digit);
  // Those after it come out too, so that none moves to a place that she did not give it.
  const [picked = ''] = safe.picked.split(action.digit);
  return saved({ ...save, safe: { ...safe, picked } });
}

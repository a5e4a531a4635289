import { randomBelow, shuffled, type Random } from '../../base/random';
import { isTrueOf, type Fact } from '../../coach/fact';
import { Knowledge } from '../../coach/reasoning/knowledge';
import { solve } from '../../coach/reasoning/solver';
import { kindOf, leadingTo, STEP_KINDS, type Step } from '../../coach/reasoning/step';
import { NumberSpace } from '../../coach/space';
import { scoreGuess, type Row } from '../../numbers/score';
import { levelAt, type Level } from './levels';
import type { Safe } from './state';

const MOST_ROWS = 6;
/** Before it, a second row may be there only to be read. */
const FIRST_LEVEL_WITHOUT_SPARE_ROWS = 3;

const spaces = new Map<number, NumberSpace>();

function spaceOf(level: number): NumberSpace {
  const space = spaces.get(level) ?? new NumberSpace(levelAt(level).shape);
  spaces.set(level, space);
  return space;
}

/** Random guesses that each rule something out, until only the secret is left. */
function rowsFor(space: NumberSpace, secret: number, random: Random): Row[] {
  const rows: Row[] = [];
  for (let candidates = space.secrets; candidates.length > 1;) {
    const guess = space.guesses[randomBelow(space.guesses.length, random)] ?? secret;
    const left = space.narrow(candidates, guess, space.answer(secret, guess));
    if (guess === secret || left.length === candidates.length) continue;
    candidates = left;
    rows.push({
      guess: space.unpack(guess),
      score: scoreGuess(space.unpack(secret), space.unpack(guess)),
    });
  }
  return rows;
}

function withoutSpareRows(space: NumberSpace, rows: Row[]): Row[] {
  return rows.reduce((kept, row) => {
    const others = kept.filter((other) => other !== row);
    return space.candidatesAfter(others).length === 1 ? others : kept;
  }, rows);
}

/**
 * The steps that explain a safe, or none if the level's ideas do not open it. One that looks at no
 * row, and leads to none that does, only writes the answer out and is left off.
 */
export function explainSafe({ shape, kinds }: Level, rows: Row[], secret: string): Step[] {
  const follows = (fact: Fact): boolean => isTrueOf(fact, secret);
  const steps = solve({ rows, follows, kinds, longestCase: 1 }, new Knowledge(shape)) ?? [];
  const read = steps.flatMap((step) => (step.rows.length > 0 ? step.facts : []));
  return leadingTo(read, steps);
}

/** Crossing out the rows that scored nothing is only reading them, and comes before the thinking. */
function difficultyOf(steps: Step[]): number {
  return steps.filter((step) => kindOf(step) !== 'nothing-right').length;
}

/** A first case is easier to follow, and quicker to find, with some digits crossed out before it. */
function isPromising(number: number, rows: Row[]): boolean {
  if (rows.length > Math.min(MOST_ROWS, number + 1)) return false;
  return levelAt(number).idea !== 'case' || rows.some(({ score }) => score.right === 0);
}

function suits({ idea, steps: [fewest, most] }: Level, steps: Step[], secret: string): boolean {
  if (difficultyOf(steps) < fewest || difficultyOf(steps) > most) return false;
  if (idea === 'repeats') return new Set(secret).size < secret.length;
  return !STEP_KINDS.some((kind) => kind === idea) || steps.some((step) => kindOf(step) === idea);
}

export function makeSafe(number: number, random: Random): Safe {
  const [level, space] = [levelAt(number), spaceOf(number)];
  for (;;) {
    const packed = space.secrets[randomBelow(space.secrets.length, random)] ?? 0;
    const drawn = rowsFor(space, packed, random);
    const rows = shuffled(
      number < FIRST_LEVEL_WITHOUT_SPARE_ROWS ? drawn : withoutSpareRows(space, drawn),
      random,
    );
    const secret = space.unpack(packed);
    const steps = isPromising(number, rows) && explainSafe(level, rows, secret);
    if (steps && suits(level, steps, secret))
      return {
        level: number,
        guesses: rows.map(({ guess }) => guess),
        secret,
        steps: difficultyOf(steps),
      };
  }
}

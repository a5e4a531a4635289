import { randomBelow, shuffled, type Random } from '../../base/random';
import type { Fact } from '../../coach/fact';
import { Knowledge } from '../../coach/reasoning/knowledge';
import { stepsFrom } from '../../coach/reasoning/solver';
import { STEP_KINDS, type Step } from '../../coach/reasoning/step';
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

/** Leaves out the steps that the answer turns out not to rest on. */
function neededOf(steps: Step[]): Step[] {
  const needed = new Set<Fact>();
  return steps.reduceRight<Step[]>((kept, step) => {
    if (!step.facts.some((fact) => fact.kind === 'in-place' || needed.has(fact))) return kept;
    for (const fact of step.uses) needed.add(fact);
    return [step, ...kept];
  }, []);
}

/**
 * The steps that explain a safe, or none if the level's ways of reasoning do not open it. Those at
 * the end that look at no row only write the answer out, and are left off.
 */
export function explainSafe({ shape, kinds }: Level, rows: Row[], secret: string): Step[] {
  const all = [...stepsFrom(rows, new Knowledge(shape), secret, kinds)];
  if (
    !new Knowledge(
      shape,
      all.flatMap(({ facts }) => facts),
    ).isComplete
  )
    return [];
  const steps = neededOf(all);
  return steps.slice(0, steps.findLastIndex((step) => step.rows.length > 0) + 1);
}

function suits(level: Level, steps: Step[], secret: string): boolean {
  const { teaches } = level;
  if (steps.length < level.steps[0] || steps.length > level.steps[1]) return false;
  if (teaches === 'repeats') return new Set(secret).size < secret.length;
  return !STEP_KINDS.some((kind) => kind === teaches) || steps.some(({ kind }) => kind === teaches);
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
    const steps =
      rows.length <= Math.min(MOST_ROWS, number + 1) && explainSafe(level, rows, secret);
    if (steps && suits(level, steps, secret))
      return {
        level: number,
        guesses: rows.map(({ guess }) => guess),
        secret,
        steps: steps.length,
      };
  }
}

// What a finished game shows of how its player thinks. It is worked out once, and kept in the record.
import * as v from 'valibot';
import { CountSchema } from '../base/schemas';
import { findContradiction } from '../numbers/check';
import type { Shape } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { isTrueOf } from './fact';
import { Knowledge } from './reasoning/knowledge';
import { reasonOut } from './reasoning/solver';
import { kindOf, STEP_KINDS, type Step, type StepKind } from './reasoning/step';

export const SkillSchema = v.object({
  /** The guesses that had answers before them, and how many of those fitted them all. */
  judged: CountSchema,
  fitted: CountSchema,
  /** Those used without help. */
  ideas: v.array(v.picklist(STEP_KINDS)),
});

export type Skill = v.InferOutput<typeof SkillSchema>;

/** Ideas are looked for only this far, so that ending a long game takes no longer. */
const MOST_ROWS_READ = 12;
/** A guess shows what its player concluded, and never whether they tried a case to get there. */
const VISIBLE_KINDS = STEP_KINDS.filter((kind) => kind !== 'case');

export function ideasIn(steps: readonly Step[]): StepKind[] {
  return STEP_KINDS.filter((kind) => steps.some((step) => kindOf(step) === kind));
}

/** An idea was used if a guess that fitted everything acted on it, and no guess went against it. */
function ideasUsed(shape: Shape, rows: readonly Row[]): StepKind[] {
  const [open, used, ignored]: [Step[], Step[], Step[]] = [[], [], []];
  let known = new Knowledge(shape);
  for (const [index, { guess }] of rows.slice(0, MOST_ROWS_READ).entries()) {
    const before = rows.slice(0, index);
    const reasoned = reasonOut({ rows: before, follows: () => false, kinds: VISIBLE_KINDS }, known);
    known = reasoned.known;
    open.push(...reasoned.steps);
    if (!findContradiction(before, guess)) used.push(...reasoned.steps);
    ignored.push(...open.filter(({ facts }) => !facts.every((fact) => isTrueOf(fact, guess))));
  }
  return ideasIn(used).filter((idea) => !ideasIn(ignored).includes(idea));
}

export function skillShown(shape: Shape, rows: readonly Row[], wasHelped: boolean): Skill {
  const fits = rows
    .slice(1)
    .map(({ guess }, at) => !findContradiction(rows.slice(0, at + 1), guess));
  return {
    judged: fits.length,
    fitted: fits.filter(Boolean).length,
    ideas: wasHelped ? [] : ideasUsed(shape, rows),
  };
}

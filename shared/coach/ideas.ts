// The ideas that the coach teaches, each with a small example that the coach itself explains.
import type { Wording } from '../numbers/answers';
import { scoreGuess, type Row } from '../numbers/score';
import { isTrueOf } from './fact';
import { Knowledge } from './reasoning/knowledge';
import { reasonOut } from './reasoning/solver';
import { kindOf, leadingTo, STEP_KINDS, type StepKind } from './reasoning/step';
import { after, pagesOf, type Page } from './telling/pages';

/** One for each level of Safes. The last three bring no new kind of step. */
export const IDEAS = [...STEP_KINDS, 'counts', 'repeats', 'everything'] as const;
export type Idea = (typeof IDEAS)[number];

/** It is explained as far as its first step of the kind `endsOn`. */
type Plan = [digits: string, secret: string, guesses: string[], endsOn: StepKind];

const PLANS: Record<Idea, Plan> = {
  'nothing-right': ['1234', '34', ['12'], 'nothing-right'],
  'one-row': ['12345', '34', ['12', '31'], 'one-row'],
  'only-place': ['123', '312', ['123', '231'], 'only-place'],
  'one-apart': ['1234567', '451', ['123', '124'], 'one-apart'],
  accounted: ['12345678', '541', ['123', '456'], 'accounted'],
  'stay-put': ['123456', '142', ['421', '153'], 'stay-put'],
  case: ['123456', '345', ['123', '124', '134'], 'case'],
  counts: ['123456', '1234', ['1243'], 'one-row'],
  repeats: ['12345', '5135', ['5555'], 'one-row'],
  everything: ['12345', '34', ['12', '31', '53'], 'only-place'],
};

export interface Example {
  digits: string;
  rows: Row[];
  pages: Page[];
}

export function exampleOf(idea: Idea, wording: Wording): Example {
  const [digits, secret, guesses, endsOn] = PLANS[idea];
  const repeats = idea === 'repeats';
  const shape = {
    length: secret.length,
    digits,
    secretRepeats: repeats,
    guessRepeats: repeats,
    guessLimit: Infinity,
  };
  const rows = guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
  const kinds: StepKind[] = ['nothing-right', 'one-row', endsOn];
  const { steps } = reasonOut(
    { rows, kinds, follows: (fact) => isTrueOf(fact, secret) },
    new Knowledge(shape),
  );
  const goals = steps.find((step) => kindOf(step) === endsOn)?.facts ?? [];
  const pages = leadingTo(goals, steps).flatMap((step, at, all) =>
    pagesOf(step, after(all.slice(0, at), { shape, rows, wording })),
  );
  return { digits, rows, pages };
}

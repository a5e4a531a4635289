import { message } from '../base/message';
import type { Wording } from '../numbers/answers';
import type { Row } from '../numbers/score';
import { factsAbout, isTrueOf, type Fact } from './fact';
import { openQuestions } from './reasoning/case';
import { Knowledge } from './reasoning/knowledge';
import { nothingRightStep } from './reasoning/several-rows';
import { nextStep, solve } from './reasoning/solver';
import { kindOf, type Step, type StepKind } from './reasoning/step';
import type { NumberSpace } from './space';
import { pagesOf, type Page, type Scene } from './telling/pages';

/** Why there is no step to give. `tooLong` is a fact that follows, but by no way that a child could. */
type Lack = 'noGuesses' | 'impossible' | 'allKnown' | 'nothingNew' | 'tooLong';

export interface Hint {
  kind: StepKind | Lack;
  /** Empty when there is no step. The one page then says what to do next. */
  facts: Fact[];
  /** Shown one at a time. Only a case has more than one. */
  pages: Page[];
}

function lacking(kind: Lack): Hint {
  return { kind, facts: [], pages: [{ sentence: message(`lack.${kind}`), lit: [], keys: [] }] };
}

function hintOf(step: Step, scene: Scene): Hint {
  return { kind: kindOf(step), facts: step.facts, pages: pagesOf(step, scene) };
}

/**
 * A player who has gone back to other digits, and left alone those of a row that scored nothing,
 * has understood that row. One who only tries new digits each time may not have.
 */
function heededRows(rows: readonly Row[]): number[] {
  const guesses = rows.map(({ guess }) => guess);
  const shares = (guess: string, others: string[]): boolean =>
    [...guess].some((digit) => others.join('').includes(digit));
  const lastGoingBack = guesses.findLastIndex((guess, at) => shares(guess, guesses.slice(0, at)));
  return rows.flatMap(({ guess, score }, index) => {
    const isLeftAlone = index < lastGoingBack && !shares(guess, guesses.slice(index + 1));
    return score.right === 0 && isLeftAlone ? index : [];
  });
}

/** `lesson` is for rows that are not the player's own, and has the ideas that they have been taught. */
export function findHint(
  space: NumberSpace,
  rows: readonly Row[],
  believed: readonly Fact[],
  wording: Wording,
  lesson?: readonly StepKind[],
): Hint {
  if (rows.length === 0) return lacking('noGuesses');
  const candidates = Array.from(space.candidatesAfter(rows), (number) => space.unpack(number));
  if (candidates.length === 0) return lacking('impossible');

  const { shape } = space;
  const follows = (fact: Fact): boolean => candidates.every((number) => isTrueOf(fact, number));
  // A note may be wrong, or a lucky guess, and nothing must then be built on it.
  const noted = new Knowledge(shape, believed.filter(follows));
  const outOf = (row: number): Fact[] => factsAbout('absent', rows[row]?.guess ?? '');
  const untold = (lesson ? [] : heededRows(rows)).filter(
    (row) => !outOf(row).every((fact) => noted.has(fact)),
  );
  const known = noted.with(untold.flatMap(outOf));
  if (known.isComplete) return lacking('allKnown');

  // A safe's hints keep to one explanation, so none is a detour and none is charged for twice.
  const planned = lesson && solve({ rows, follows, kinds: lesson }, new Knowledge(shape), known);
  const step = planned?.[0] ?? nextStep({ rows, follows }, known);
  // A row that was passed over is still the shortest step, so it comes before a case or giving up.
  if (untold.length > 0 && (!step || step.argument === 'case'))
    return hintOf(nothingRightStep(rows, noted), { shape, rows, wording });
  if (step) return hintOf(step, { shape, rows, wording, untold, earlier: known.facts });
  return lacking(openQuestions(known).some(follows) ? 'tooLong' : 'nothingNew');
}

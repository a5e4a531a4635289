// Trying a case, and following it by plain steps until something cannot be true.
import type { Row } from '../../numbers/score';
import { atLeast, atMost, factsAbout, oppositeOf, type Fact } from '../fact';
import { findClashes } from './clash';
import type { Knowledge } from './knowledge';
import { oneRowSteps } from './one-row';
import { onlyPlaceSteps } from './only-place';
import {
  effortOf,
  leadingTo,
  narrowed,
  teaches,
  type CaseStep,
  type Clash,
  type PlainStep,
} from './step';

/** Every fact that is not yet known, true or not, with the most useful kinds first. */
export function openQuestions(known: Knowledge): Fact[] {
  const { digits, places } = known;
  const spots = places.flatMap((place) => digits.map((digit) => ({ digit, place })));
  const counts = digits.flatMap((digit) => {
    const times = known.least(digit).count;
    const hasRoom = places.some((place) => !known.placedAt(place) && !known.barring(digit, place));
    return times > 0 && hasRoom ? [atLeast(digit, times + 1), atMost(digit, times)] : [];
  });
  return [
    ...spots.map((spot): Fact => ({ kind: 'in-place', ...spot })),
    ...factsAbout('absent', digits),
    ...factsAbout('present', digits),
    ...counts,
    ...spots.map((spot): Fact => ({ kind: 'not-in-place', ...spot })),
  ].filter((fact) => !known.has(fact) && !known.has(oppositeOf(fact)));
}

/** The opposite of one fact, and what it has led to so far. */
class Trial {
  readonly #supposed: Fact;
  readonly #steps: PlainStep[] = [];
  readonly #opposites: Clash[] = [];
  #known: Knowledge;

  constructor(
    private readonly fact: Fact,
    private readonly rows: readonly Row[],
    private readonly sure: Knowledge,
  ) {
    this.#supposed = oppositeOf(fact);
    this.#known = sure.supposing(this.#supposed);
  }

  /** Takes every step that is now open, the easiest first. False if there was none. */
  advance(): boolean {
    const open = [...oneRowSteps(this.rows, this.#known), ...onlyPlaceSteps(this.#known)].filter(
      (step) => teaches(step, this.#known),
    );
    for (const step of open.sort((a, b) => effortOf(a) - effortOf(b))) {
      if (teaches(step, this.#known)) this.#take(step);
    }
    return open.length > 0;
  }

  /** Each way in which the case has failed by now, with only the steps that lead there. */
  failures(): CaseStep[] {
    return [...findClashes(this.rows, this.#known), ...this.#opposites].map((clash) => {
      const needed = leadingTo(clash.uses, this.#steps);
      const uses = new Set([...needed, clash].flatMap((part) => part.uses));
      return {
        argument: 'case',
        rows: [...new Set([...needed, clash].flatMap(({ rows }) => rows))].sort((a, b) => a - b),
        uses: this.sure.facts.filter((fact) => uses.has(fact)),
        facts: [this.fact],
        supposed: this.#supposed,
        steps: needed.map((step) => narrowed(step, (fact) => uses.has(fact))),
        clash,
      };
    });
  }

  #take(step: PlainStep): void {
    this.#steps.push(step);
    for (const fact of step.facts) {
      const against = this.#known.groundsFor(oppositeOf(fact));
      if (!against) continue;
      this.#opposites.push({ problem: 'opposites', rows: [], uses: [...against, fact] });
      return;
    }
    this.#known = this.#known.with(step.facts);
  }
}

/**
 * The shortest case that fails within `mostSteps`, among those that would prove one of `facts`.
 * One step is as easy to follow as none, so between those the earlier fact wins.
 */
export function caseStep(
  rows: readonly Row[],
  known: Knowledge,
  facts: readonly Fact[],
  mostSteps: number,
): CaseStep | undefined {
  let trials = facts.map((fact) => new Trial(fact, rows, known));
  let best: CaseStep | undefined;
  // A failure that first shows in some round takes at least that many steps.
  for (let round = 1; round <= mostSteps; round++) {
    const going: Trial[] = [];
    for (const trial of trials) {
      if (best && best.steps.length <= round) return best;
      let failures = round === 1 ? trial.failures() : [];
      if (failures.length === 0) {
        if (!trial.advance()) continue;
        failures = trial.failures();
      }
      if (failures.length === 0) going.push(trial);
      for (const failure of failures) {
        if (failure.steps.length < (best?.steps.length ?? mostSteps + 1)) best = failure;
      }
    }
    trials = going;
  }
  return best;
}

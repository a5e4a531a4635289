// Trying a case until a row contradicts it. It looks one step ahead at most, as a person can.
import { message } from '../../base/message';
import type { Row } from '../../numbers/score';
import { digitFacts, isTrueOf, oppositeOf, type Fact } from '../fact';
import { claimOf } from '../wording';
import type { Knowledge } from './knowledge';
import { oneRowSteps } from './one-row';
import { clashWith, type Clash } from './row-reading';
import type { Step } from './step';

/** Only a row with one of these digits, or with a place just filled, can have come to clash. */
function firstClash(
  rows: readonly Row[],
  known: Knowledge,
  added: Fact[],
): (Clash & { row: number }) | undefined {
  for (const [index, row] of rows.entries()) {
    if (!added.some(({ kind, digit }) => kind === 'in-place' || row.guess.includes(digit)))
      continue;
    const clash = clashWith(row, known);
    if (clash) return { ...clash, row: index };
  }
  return undefined;
}

function tryOpposite(fact: Fact, rows: readonly Row[], known: Knowledge): Step | undefined {
  const supposed = oppositeOf(fact);
  const supposing = known.with([supposed]);
  const step = (cited: number[], uses: Fact[]): Omit<Step, 'reason'> => ({
    kind: 'case',
    rows: [...new Set(cited)].sort((a, b) => a - b),
    uses: uses.filter((used) => known.facts.includes(used)),
    facts: [fact],
  });
  const atOnce = firstClash(rows, supposing, [supposed]);
  if (atOnce) {
    const values = { supposed: claimOf([supposed]), row: atOnce.row + 1, problem: atOnce.problem };
    const reason = message('why.case', values);
    return { ...step([atOnce.row], atOnce.uses), reason };
  }
  for (const next of oneRowSteps(rows, supposing)) {
    const fresh = next.facts.filter((one) => !supposing.has(one));
    const clash =
      !next.conclusion && fresh.length > 0 && firstClash(rows, supposing.with(fresh), fresh);
    if (!clash) continue;
    const reason = message('why.caseThen', {
      supposed: claimOf([supposed]),
      first: (next.rows[0] ?? 0) + 1,
      then: claimOf(fresh.filter((one) => clash.uses.includes(one))),
      row: clash.row + 1,
      problem: clash.problem,
    });
    return { ...step([...next.rows, clash.row], [...next.uses, ...clash.uses]), reason };
  }
  return undefined;
}

/** `fitting` is any number that fits the rows. It spares trying cases that cannot fail. */
export function caseStep(
  rows: readonly Row[],
  known: Knowledge,
  fitting: string,
): Step | undefined {
  for (const fact of digitFacts(known.shape)) {
    const step = isTrueOf(fact, fitting) && !known.has(fact) && tryOpposite(fact, rows, known);
    if (step) return step;
  }
  return undefined;
}

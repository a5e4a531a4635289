import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { findWrongAnswers } from '../numbers/check';
import { CLASSIC_RULES, shapeOf } from '../numbers/rules';
import { digitFacts, isTrueOf } from './fact';
import { Prover } from './proof';
import { NumberSpace } from './space';
import { listSecrets, playSloppily } from './trials';

const RULES = CLASSIC_RULES.bagels;
const [space, secrets] = [new NumberSpace(shapeOf(RULES)), listSecrets(RULES)];

it('proves a fact from as few rows as any choice of them does', () => {
  const property = fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(), (length, seed) => {
    const rows = playSloppily(RULES, length, seededRandom(seed));
    const prover = new Prover(space, rows);
    const objections = secrets.map((secret) =>
      findWrongAnswers(rows, secret).reduce((bits, { row }) => bits | (1 << row), 0),
    );
    for (const fact of digitFacts(space.shape)) {
      const toRuleOut = objections.filter((_, index) => !isTrueOf(fact, secrets[index]));
      const proofs = [...Array(2 ** length).keys()].filter((chosen) =>
        toRuleOut.every((bits) => bits & chosen),
      );
      const fewest = Math.min(
        length + 1,
        ...proofs.map((bits) => bits.toString(2).replaceAll('0', '').length),
      );
      if (fewest > 0) expect(prover.prove(fact, fewest - 1)).toBeNull();
      if (fewest <= length)
        expect(proofs).toContain(
          prover.prove(fact, fewest).reduce((bits, row) => bits | (1 << row), 0),
        );
    }
  });
  fc.assert(property, { numRuns: 20 });
});

import { expect, it } from 'vitest';
import { answerOf, NumberSpace } from '../coach/space';
import { possibleScores } from './possible-scores';
import { ALL_RULES, rulesName, shapeOf } from './rules';

it.each(ALL_RULES.map((rules) => [rulesName(rules), rules] as const))(
  'offers just the answers that occur in %s, in order',
  (_, rules) => {
    const space = new NumberSpace(shapeOf(rules));
    // A guess of different digits can get every answer that any guess can.
    const guess = space.pack('12345'.slice(0, space.shape.length));
    const sizes = [...space.groupSizes(space.secrets, guess)];
    const occurring = sizes.flatMap((size, answer) => (size > 0 ? [answer] : []));
    expect(possibleScores(rules).map(answerOf)).toEqual(occurring);
  },
);

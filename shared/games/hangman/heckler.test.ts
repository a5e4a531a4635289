import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { t } from '../../testing';
import { EDITIONS } from '../../words/editions';
import type { WordOrder } from '../../words/types';
import { MOODS } from './editions';
import { nextRemark } from './heckler';

const linesOf = (edition: (typeof EDITIONS)[number]) =>
  MOODS.flatMap((mood) => t.lines(`heckler.${edition}.${mood}`));

it('has no line twice, within an edition or between them', () => {
  const lines = EDITIONS.flatMap(linesOf);
  expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
});

describe.each(EDITIONS)('in %s', (edition) => {
  it('has forty lines or more', () => {
    expect(linesOf(edition).length).toBeGreaterThanOrEqual(40);
  });

  it('never speaks of hanging, and calls nobody names', () => {
    const grim =
      /\b(hang|hung|gallows|rope|noose|neck|dead|death|die|kill|stupid|dumb|idiot|loser)/i;
    expect(
      [t(`heckler.${edition}.greeting`), ...linesOf(edition)].filter((line) => grim.test(line)),
    ).toEqual([]);
  });

  it.each(MOODS)('uses every "%s" remark before any again, and none twice running', (mood) => {
    const lines = t.lines(`heckler.${edition}.${mood}`);
    const random = seededRandom(1);
    let order: WordOrder | undefined;
    const said = Array.from({ length: 20 * lines.length }, () => {
      const remark = nextRemark(mood, order, random);
      order = remark.order;
      return lines[remark.index];
    });
    expect(said.slice(0, lines.length).sort()).toEqual(lines.toSorted());
    expect(said.filter((line, turn) => line === said[turn - 1])).toEqual([]);
  });
});

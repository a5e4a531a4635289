import { describe, expect, it } from 'vitest';
import { rowsFor } from '../coach/trials';
import { findContradiction, findWrongAnswers } from './check';

const rows = rowsFor('029', '376', '914', '820');

describe('checking a guess', () => {
  it('passes a guess that could be the secret', () => {
    expect(findContradiction(rows, '029')).toBeNull();
    expect(findContradiction([], '123')).toBeNull();
  });

  it('points to the earliest row that it contradicts', () => {
    expect(findContradiction(rows, '915')).toEqual({
      row: 1,
      wouldScore: { right: 2, inPlace: 2 },
    });
  });

  it('notices a difference in places alone', () => {
    expect(findContradiction(rows, '209')).toEqual({
      row: 2,
      wouldScore: { right: 2, inPlace: 0 },
    });
  });
});

describe('checking answers against the secret', () => {
  it('finds nothing wrong with true answers', () => {
    expect(findWrongAnswers(rows, '029')).toEqual([]);
  });

  it('lists every wrong answer with the right one', () => {
    const fibs = rows.map((row) => ({ ...row, score: { right: 1, inPlace: 0 } }));
    expect(findWrongAnswers(fibs, '029')).toEqual([
      { row: 0, wouldScore: { right: 0, inPlace: 0 } },
      { row: 2, wouldScore: { right: 2, inPlace: 1 } },
    ]);
  });
});

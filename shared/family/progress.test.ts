import { describe, expect, it } from 'vitest';
import type { WordRecord } from '../games/hangman/state';
import type { NumberRecord } from '../games/numbers/state';
import { drawn, t } from '../testing';
import { Progress } from './progress';
import type { Played } from './records';

const SETTING = 'bagels-3-zero';
const CODE = 'C1Z-4CQ';

function won(guesses: number, details: Partial<NumberRecord> = {}): NumberRecord {
  const rules = { game: 'bagels', digits: 3, allowZero: true } as const;
  const usual = { id: 'game', rules, origin: 'random', code: null, helped: false } as const;
  return { kind: 'number', game: 'bagels', outcome: 'won', guesses, ...usual, ...details };
}

const lost = (details: Partial<NumberRecord> = {}) => won(1, { outcome: 'lost', ...details });

function solved(word: string, details: Partial<WordRecord> = {}): WordRecord {
  const usual = { id: 'word', game: 'children', helped: false, practice: false } as const;
  return { kind: 'word', word, misses: 2, toPractise: null, ...usual, ...details };
}

const missed = (word: string, details: Partial<WordRecord> = {}) =>
  solved(word, { misses: 11, toPractise: drawn(word), ...details });

function after(...history: Played[]): Progress {
  const progress = new Progress('ann');
  for (const played of history) progress.add(played);
  return progress;
}

describe('number games', () => {
  it('are counted, with a chart of the guesses that wins took', () => {
    const { played, won: wins, efforts } = after(won(5), lost(), won(5), won(7)).of('bagels');
    expect([played, wins, efforts]).toEqual([4, 3, { 5: 2, 7: 1 }]);
  });

  it('are kept apart from one another', () => {
    const progress = after(
      won(5),
      lost({ game: 'guess-it', rules: { game: 'guess-it', unique: true } }),
    );
    expect(progress.of('bagels')).toMatchObject({ played: 1, streak: 1 });
    expect(progress.of('guess-it')).toMatchObject({ played: 1, won: 0 });
  });

  it('end a streak on a loss, and remember the best', () => {
    const progress = after(won(5), won(5), won(5), lost(), won(5));
    expect(progress.of('bagels')).toMatchObject({ streak: 1, bestStreak: 3 });
  });

  it('keep the fewest guesses of a win for each setting', () => {
    const short = won(2, { rules: { game: 'bagels', digits: 2, allowZero: false } });
    const { best } = after(won(6), won(4), short, won(5), lost()).of('bagels');
    expect(Object.values(best).map(({ subject, effort }) => [t.text(subject), effort])).toEqual([
      ['3 digits, zero allowed', 4],
      ['2 digits, no zero', 2],
    ]);
  });

  it('list the last eight, newest first', () => {
    const { recent } = after(...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => won(n))).of('bagels');
    expect(recent.map(({ effort }) => effort)).toEqual([9, 8, 7, 6, 5, 4, 3, 2]);
  });

  it('do not count one that was left unfinished', () => {
    const progress = after(won(5), won(1, { outcome: 'left' }));
    expect(progress.of('bagels')).toMatchObject({ played: 1, streak: 1 });
  });
});

describe('records', () => {
  const first = won(5, { code: CODE });
  const UNCHANGED = { streak: 1, bestStreak: 1, best: { [SETTING]: { effort: 5 } } };

  describe.each([
    ['set by a person', { origin: 'person' }, 2, 'person'],
    ['replayed, which is not even counted', { origin: 'puzzle', code: CODE }, 1, null],
  ] as const)('with a secret that is %s', (_, details, played, reason) => {
    it('gain nothing from a win', () => {
      const progress = after(first, won(1, details)).of('bagels');
      expect(progress).toMatchObject({ ...UNCHANGED, played, won: played });
      expect(progress.recent[0]?.unranked).toBe(reason);
    });

    it('lose nothing from a loss', () => {
      expect(after(first, lost(details)).of('bagels')).toMatchObject({ ...UNCHANGED, played });
    });
  });

  it('gain nothing from a win with help, which history marks', () => {
    const progress = after(first, won(1, { helped: true })).of('bagels');
    expect(progress).toMatchObject({ ...UNCHANGED, recent: [{ helped: true }, { helped: false }] });
  });

  it('are not shielded from a loss by help', () => {
    expect(after(first, lost({ helped: true })).of('bagels').streak).toBe(0);
  });

  it('count a random game that happens to draw an old code', () => {
    expect(after(first, won(4, { code: CODE })).of('bagels').streak).toBe(2);
  });

  it('count the first go at a puzzle', () => {
    expect(after(won(3, { origin: 'puzzle', code: CODE })).of('bagels').streak).toBe(1);
  });

  it.each(['lost', 'left'] as const)('take a puzzle once %s as played', (outcome) => {
    const firstGo = won(3, { origin: 'puzzle', code: CODE, outcome });
    const progress = after(firstGo, won(1, { origin: 'puzzle', code: CODE }));
    expect(progress.of('bagels').best).toEqual({});
    expect(progress.firstTry(CODE)).toMatchObject({ outcome, effort: 3 });
    expect(progress.firstTry('000-001')).toBeNull();
  });
});

describe('words', () => {
  const unchanged = async (words) => words;
  const waiting = async (progress: Progress, follow = unchanged) =>
    (await progress.missedIn('children').toPractise(follow)).map(({ entry }) => entry.word);

  it('follow a correction to their list, and go when they are removed from it', async () => {
    const follow = async (words) =>
      words.map(({ entry }) => (entry.word === 'OWL' ? undefined : drawn('believe')));
    const misses = [missed('BELEIVE'), missed('OWL')];
    expect(await waiting(after(...misses), follow)).toEqual(['BELIEVE']);
    expect(await waiting(after(...misses, solved('BELIEVE')), follow)).toEqual([]);
  });

  it('make a streak, and a chart of the misses that wins took', async () => {
    const progress = after(
      solved('CAT'),
      missed('DOG'),
      solved('OWL', { misses: 0 }),
      solved('PIG'),
    );
    expect(progress.of('children')).toMatchObject({
      played: 4,
      won: 3,
      streak: 2,
      efforts: { 0: 1, 2: 2 },
    });
    expect(progress.of('children').best).toEqual({});
  });

  it('keep a streak going with help, which history marks', async () => {
    const progress = after(solved('CAT', { helped: true })).of('children');
    expect(progress).toMatchObject({ streak: 1, recent: [{ helped: true }] });
  });

  it('leave the streak alone in practice', async () => {
    const practice = { practice: true };
    const progress = after(
      solved('CAT'),
      missed('DOG', practice),
      solved('DOG', practice),
      solved('OWL', practice),
    );
    expect(progress.of('children')).toMatchObject({ streak: 1, bestStreak: 1 });
  });

  it('are listed by how often they were missed', async () => {
    const progress = after(
      missed('CAT'),
      missed('DOG'),
      missed('OWL'),
      missed('DOG'),
      solved('DOG'),
    );
    expect(await progress.missedIn('children').mostMissed(2, unchanged)).toEqual([
      { word: 'DOG', times: 2 },
      { word: 'CAT', times: 1 },
    ]);
  });

  it('wait for practice until they are solved', async () => {
    expect(
      await waiting(after(missed('CAT'), missed('DOG'), solved('CAT', { practice: true }))),
    ).toEqual(['DOG']);
  });

  it('go to the back of the queue when missed again', async () => {
    expect(await waiting(after(missed('CAT'), missed('DOG'), missed('CAT')))).toEqual([
      'DOG',
      'CAT',
    ]);
  });

  it('belong to the edition where they were missed', async () => {
    const progress = after(missed('CAT', { game: 'hangman' }));
    expect([
      await waiting(progress),
      await progress.missedIn('children').mostMissed(5, unchanged),
    ]).toEqual([[], []]);
  });
});

it('counts a party match as won for those who led it', () => {
  const match = (...winnerIds: string[]): Played => ({
    kind: 'match',
    game: 'party',
    id: 'match',
    playerIds: ['ann', 'ben'],
    winnerIds,
  });
  const progress = after(match('ben'), match('ann'), match('ann', 'ben'));
  expect(progress.of('party')).toMatchObject({ played: 3, won: 2, streak: 2 });
});

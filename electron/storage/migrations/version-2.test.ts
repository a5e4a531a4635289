import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { FinishedSchema } from '../../../shared/family/records';
import { emptySaves, SavesSchema } from '../../../shared/family/saves';
import { applyNumbers } from '../../../shared/games/numbers/apply';
import { migrate, readDocument } from '../versions';

const path = new URL('../samples/version-1/players/first/games.json', import.meta.url);
const { saves } = JSON.parse(readFileSync(path, 'utf8'));
const { game } = saves['guess-it'];

function migrated(changes: object) {
  const old = { saves: { ...saves, 'guess-it': { ...saves['guess-it'], ...changes } } };
  return v.parse(v.object({ saves: SavesSchema }), migrate('games', old, 1)).saves['guess-it'];
}

it('lets a game that was set aside wait', () => {
  const save = migrated({ setAside: { ...game, id: 'older' } });
  expect(save).toMatchObject({ game: { id: game.id }, waiting: [{ id: 'older' }] });
});

it(`keeps "I'll guess yours", the game under it and the one set aside`, () => {
  const rows = [{ guess: '0123', score: { right: 1, inPlace: 0 } }];
  const save = migrated({
    setAside: { ...game, id: 'older' },
    reverse: { rules: game.rules, rows },
  });
  expect(save).toMatchObject({ game: { rows }, waiting: [{ id: game.id }, { id: 'older' }] });
  expect(applyNumbers(save, { type: 'letMeGuess' }, Math.random).save).toMatchObject({
    game: { guesses: game.guesses },
    waiting: [{ rows }, { id: 'older' }],
  });
});

it.each([{ guesses: ['3505'] }, { gaveUp: true }, { guesses: [], notes: [] }])(
  'does not make a game wait that is over or untouched: %j',
  (state) => {
    const reverse = { rules: game.rules, rows: [] };
    expect(migrated({ game: { ...game, ...state }, reverse }).waiting).toEqual([]);
  },
);

it('brings along whatever a kill left in the outbox', () => {
  const outbox = [
    {
      kind: 'score',
      id: 'a',
      edition: 'children',
      tried: 2,
      solved: 1,
      list: 'Zoo',
      helped: false,
    },
    { kind: 'match', id: 'b', playerIds: ['first'], winnerIds: [] },
  ].map((finished) => ({ finished }));
  const schema = v.object({ outbox: v.array(v.object({ finished: FinishedSchema })) });
  expect(v.parse(schema, migrate('games', { outbox }, 1)).outbox).toMatchObject([
    { finished: { game: 'children', list: { id: null, name: 'Zoo' } } },
    { finished: { game: 'party' } },
  ]);
});

it('never throws, whatever a file holds', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(...Object.keys(saves)), (junk, part) => {
      const content = { version: 1, saves: { ...saves, [part]: junk } };
      const shape = { kind: 'games', schema: v.object({ saves: SavesSchema }) } as const;
      expect(readDocument(shape, content, { saves: emptySaves() }).state).toBe('read');
    }),
  );
});

import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { expectToSurviveSaving, frozen } from '../testing';
import type { Watcher } from '../watching';
import { GAME_IDS, GAMES, type ActionOf, type GameId, type SaveOf } from './games';
import { FinishedSchema, type Finished } from './records';

/** Each file gives the watchers of its folder's games, by id. */
const WATCHERS: { [Id in GameId]: Watcher<SaveOf<Id>, ActionOf<Id>> } = Object.assign(
  {},
  ...Object.values(import.meta.glob('../games/*/watcher.ts', { eager: true, import: 'default' })),
);

/** Checks every step of a run of random actions, and gives the records that it made. */
function playAtRandom<Id extends GameId>(id: Id, seed: number) {
  const [game, watcher, dice] = [GAMES[id], WATCHERS[id], seededRandom(seed)];
  const helped = new Set<string>();
  const records: Finished[] = [];
  let save = game.emptySave();
  for (let turn = 0; turn < 120; turn++) {
    const action = watcher.anyAction(save, dice);
    const step = game.apply(frozen(save), action, dice);
    const after = watcher.begun(step.save);
    const excused = [...step.finished.map((one) => one.id), ...watcher.announced(save, action)];
    const lost = watcher
      .begun(save)
      .filter(
        (one) =>
          !excused.includes(one.id) &&
          !after.some((kept) => kept.id === one.id && kept.moves >= one.moves),
      );
    expect(lost, `lost by ${action.type}`).toEqual([]);

    for (const one of watcher.helpShown(save, action, step)) helped.add(one);
    const forgotten = [
      ...after.filter((one) => helped.has(one.id) && !one.helped),
      ...step.finished.filter((one) => helped.has(one.id) && !game.attemptOf(one, '').helped),
    ];
    expect(forgotten, `help forgotten by ${action.type}`).toEqual([]);

    if (step.problem) expect(step.save).toBe(save);
    records.push(...step.finished);
    save = step.save;
    if (turn % 10 === 0) expectToSurviveSaving(game.saveSchema, save);
  }
  expect(new Set(records.map((one) => one.id)).size).toBe(records.length);
  expectToSurviveSaving(v.array(FinishedSchema), records);
  return records;
}

describe.each(GAME_IDS)('any run of play in %s', (id) => {
  it('loses no game unannounced, forgets no help, and records each game once', () => {
    expect(WATCHERS, 'each game has a watcher.ts in its folder').toHaveProperty(id);
    let finished = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => void (finished += playAtRandom(id, seed).length)),
      { numRuns: 60 },
    );
    expect(finished).toBeGreaterThan(10);
  });
});

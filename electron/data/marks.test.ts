import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick, seededRandom, shuffled } from '../../shared/base/random';
import { applySpelling } from '../../shared/games/spelling/apply';
import { choicesIn } from '../../shared/games/spelling/opening';
import { testsOn } from '../../shared/games/spelling/standing';
import { everyoneIn } from '../../shared/players/roster';
import { valueOf } from '../../shared/testing';
import { wholeList, writtenOf } from '../../shared/words/types';
import { writeBackup } from '../backup/backup';
import { restore } from '../backup/restore';
import { unpackBackup } from '../backup/unpack';
import { familyHandlers } from '../bridge/family-handlers';
import { listHandlers } from '../bridge/list-handlers';
import { addList } from '../lists/test-home';
import { NOW, TestFolder, welcome } from './test-folder';

const WORDS = ['would', 'could', 'wos', 'was', 'Night', 'night', 'Light', 'March'];

/** A family's term, by the same requests that the window makes. */
async function liveATerm(seed, seen) {
  const [dice, folder] = [seededRandom(seed), new TestFolder()];
  let data = folder.start();
  const ask = (name, request) =>
    ({ ...familyHandlers(data, folder.t), ...listHandlers(data) })[name](request);
  const ids = ['Mia', 'Leo'].map((name) => welcome(data, name));
  const listId = await addList(data.lists, 'Week', 'Night\nLight\nMarch');
  await ask('setListCapitals', { id: listId, count: false });
  const chosen = async () => valueOf(await ask('chosenWords', wholeList(listId)));
  const recordsOf = (playerId) => ask('gameOf', { playerId, game: 'spelling' }).records;
  const saveOf = (playerId) => data.family.savesOf(playerId).spelling;
  const play = (playerId, action) => {
    const { save, finished } = applySpelling(saveOf(playerId), action, dice);
    ask('saveGames', { playerId, saves: { spelling: save }, finished });
  };
  for (const id of ids) play(id, { type: 'chooseWords', choice: wholeList(listId) });

  const write = async (mode) => {
    const [id, list, day] = [pick(ids, dice), await chosen(), '2026-03-02'];
    const lists = choicesIn(saveOf(id)).map((choice) => ({ choice, chosen: list }));
    play(id, { type: 'open', mode, lists, records: recordsOf(id), day });
    for (let left = pick([1, 4], dice); left > 0 && saveOf(id)[mode]?.queue[0]; left--) {
      const right = writtenOf(saveOf(id)[mode].queue[0].entry);
      const draft = pick([right, right.toLowerCase(), pick(WORDS, dice)], dice);
      for (const action of [
        { type: 'cover' },
        { type: 'type', draft },
        { type: 'check', day },
        { type: 'next' },
      ])
        play(id, { ...action, mode });
    }
  };
  /** Gives the ids of the words that the parent said were corrected. */
  const edit = async () => {
    const kept = (await chosen()).entries.map(writtenOf).filter(() => dice() < 0.7);
    const request = {
      id: listId,
      name: pick(['Week', 'Term'], dice),
      text: shuffled([...new Set([...kept, pick(WORDS, dice)])], dice).join('\n'),
    };
    const { changes } = valueOf(await ask('saveList', request));
    const corrected = changes.filter(() => dice() < 0.5).map(({ id }) => id);
    if (changes.length > 0) valueOf(await ask('saveList', { ...request, corrected }));
    return corrected;
  };
  const others = [
    () => write('practice'),
    ...Array(4).fill(() => write('test')),
    () => ask('setListCapitals', { id: listId, count: dice() < 0.5 }),
    () => ask('setListLanguage', { id: listId, language: pick(['en', 'de', 'tr'], dice) }),
    () =>
      ask('editPlayer', {
        id: pick(ids, dice),
        name: pick(['Mia', 'Leo', 'Sam'], dice),
        avatar: '🦊',
      }),
    () => ['removePlayer', 'bringBackPlayer'].map((name) => ask(name, { id: ids[0] })),
    async () =>
      void (await ask('removeList', { id: listId }), await ask('restoreList', { id: listId })),
    () => (data = folder.start()),
    async () => {
      valueOf(await writeBackup(data, folder.outside('backup.json'), NOW));
      valueOf(await restore(data, valueOf(unpackBackup(folder.outside('backup.json'))), NOW));
    },
  ];

  const scores = new Map();
  for (let turn = 0; turn < 30; turn++) {
    const corrected = dice() < 0.3 ? await edit() : (await pick(others, dice)(), []);
    const [list, found] = [await chosen(), new Set()];
    for (const { id: owner } of everyoneIn(data.family.roster)) {
      const records = recordsOf(owner);
      for (const { id, right, answered } of testsOn(list, records)) {
        const { score = right, ...before } = scores.get(id) ?? { owner, answered };
        const mayChange = records.filter(
          (one) => one.testId === id && corrected.includes(one.wordId),
        ).length;
        expect({ owner, answered }).toEqual(before);
        expect(Math.abs(right - score)).toBeLessThanOrEqual(mayChange);
        seen.remarked += Number(right !== score);
        scores.set(id, { owner, answered, score: right });
        found.add(id);
      }
    }
    expect(found.size).toBe(scores.size);
  }
  seen.tests += scores.size;
  expect(folder.notices).toEqual([]);
}

it('changes no test’s score except by a confirmed correction, and moves no result to another player', async () => {
  const seen = { tests: 0, remarked: 0 };
  await fc.assert(
    fc.asyncProperty(fc.nat(), (seed) => liveATerm(seed, seen)),
    { numRuns: 10, endOnFailure: true },
  );
  expect(seen.tests).toBeGreaterThan(20);
  expect(seen.remarked).toBeGreaterThan(0);
});

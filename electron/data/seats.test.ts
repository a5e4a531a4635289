import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick, seededRandom, shuffled } from '../../shared/base/random';
import { applyParty } from '../../shared/games/party/apply';
import { lineUpOf } from '../../shared/games/party/line-up';
import { isOver } from '../../shared/games/party/match';
import { openMatch } from '../../shared/games/party/matches';
import { everyoneIn } from '../../shared/players/roster';
import { drawn, valueOf } from '../../shared/testing';
import { wholeList } from '../../shared/words/types';
import { writeBackup } from '../backup/backup';
import { restore } from '../backup/restore';
import { unpackBackup } from '../backup/unpack';
import { familyHandlers } from '../bridge/family-handlers';
import { NOW, TestFolder } from './test-folder';

const NAMES = ['Mia', 'Leo', 'Sam', 'Gran', 'Kit'];

/** A family's evenings, by the same requests that the window makes. */
async function liveEvenings(seed, seen) {
  const [dice, folder] = [seededRandom(seed), new TestFolder()];
  let data = folder.start();
  const ask = (name, request) => familyHandlers(data, folder.t)[name](request);
  const roster = () => data.family.roster;
  const save = () => data.family.household().saves.party;
  const named = () => roster().players.filter(({ name }) => name !== null);
  const play = (action) => {
    const step = applyParty(save(), action, dice);
    ask('saveGames', {
      playerId: roster().currentId,
      saves: { party: step.save },
      finished: step.finished,
    });
  };
  const rename = (player, name) => ask('editPlayer', { ...player, name });
  for (const name of NAMES.slice(0, 3)) ask('addPlayer', { name });
  ask('editPlayer', { ...named()[0], level: 'early' });
  const child = named()[0].id;

  // What the family would tell you, kept apart from the app: who was meant, and who won.
  const [lineUps, waiting, results] = [new Map(), new Map(), []];

  const chooseLineUp = () => {
    const names = shuffled(NAMES, dice).slice(0, 2);
    while (lineUpOf(save(), roster()).length > 2)
      play({ type: 'seat', change: { type: 'removeSeat', seat: 0 }, roster: roster() });
    for (const [seat, typed] of names.entries())
      play({ type: 'seat', change: { type: 'nameSeat', seat, typed }, roster: roster() });
    lineUps.set(
      roster().currentId,
      names.map((typed) => named().find(({ name }) => name === typed)?.id ?? null),
    );
  };
  const start = () => {
    play({ type: 'open', matchId: null });
    if (!lineUps.has(roster().currentId)) chooseLineUp();
    play({
      type: 'start',
      roster: roster(),
      surprises: ['Ann', 'Ben'],
      words: wholeList('hangman'),
    });
    const match = openMatch(save());
    if (!match) return;
    const present = lineUps
      .get(roster().currentId)
      .filter((id) => id === null || named().some((one) => one.id === id));
    const ids = [...present, null, null].slice(0, 2);
    expect(match.isFair).toBe(ids.includes(child));
    waiting.set(match.id, ids);
  };
  const playAWord = () => {
    play({ type: 'arrive', playerId: roster().currentId });
    const { id } = openMatch(save()) ?? {};
    if (!waiting.has(id)) return;
    play({ type: 'deal', matchId: id, drawn: drawn(pick(['a', 'aa', 'aaa'], dice)) });
    play({ type: 'guess', key: 'A' });
    const match = openMatch(save());
    if (!isOver(match)) return;
    const best = Math.max(...match.seats.map(({ score }) => score));
    for (const [seat, owner] of waiting.get(id).entries())
      results.push({ owner, hasWon: match.seats[seat].score === best });
    waiting.delete(id);
  };
  const swapNames = () => {
    const [one, other] = shuffled(named(), dice);
    if (!other) return;
    for (const [player, name] of [
      [one, 'Between'],
      [other, one.name],
      [one, other.name],
    ])
      valueOf(rename(player, name));
  };
  const steps = [
    chooseLineUp,
    ...Array(2).fill(start),
    ...Array(6).fill(playAWord),
    ...Array(2).fill(swapNames),
    () => rename(pick(roster().players, dice), pick(NAMES, dice)),
    () => ask('selectPlayer', { id: pick(roster().players, dice).id }),
    () => ask('addPlayer', { name: pick(NAMES, dice) }),
    () => ask('removePlayer', { id: pick(roster().players, dice).id }),
    () => ask('bringBackPlayer', { id: pick(everyoneIn(roster()), dice).id }),
    () => (data = folder.start()),
    async () => {
      valueOf(await writeBackup(data, folder.outside('backup.json'), NOW));
      valueOf(await restore(data, valueOf(unpackBackup(folder.outside('backup.json'))), NOW));
    },
  ];

  for (let turn = 0; turn < 50; turn++) {
    await pick(steps, dice)();
    const unfinished = data.family.matches.filter((match) => !isOver(match));
    expect(
      new Map(unfinished.map(({ id, seats }) => [id, seats.map(({ playerId }) => playerId)])),
    ).toEqual(waiting);
    for (const { id, name } of everyoneIn(roster())) {
      const own = results.filter(({ owner }) => owner === id);
      expect(await ask('progress', { playerId: id, game: 'party' })).toMatchObject({
        played: own.length,
        won: own.filter(({ hasWon }) => hasWon).length,
      });
      const seats = unfinished
        .flatMap((match) => match.seats)
        .filter(({ playerId }) => playerId === id);
      expect(seats.filter((seat) => seat.name !== name)).toEqual([]);
    }
    expect(folder.notices).toEqual([]);
  }
  seen.results += results.filter(({ owner }) => owner).length;
}

it('loses no match, and moves no seat or result to another player', async () => {
  const seen = { results: 0 };
  await fc.assert(
    fc.asyncProperty(fc.nat(), (seed) => liveEvenings(seed, seen)),
    { numRuns: 10, endOnFailure: true },
  );
  expect(seen.results).toBeGreaterThan(10);
});

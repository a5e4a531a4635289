import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { erase, undoErase } from '../../shared/games/hangman/top-ten';
import { editPlayer, erasePlayer, removePlayer } from '../../shared/players/roster';
import { valueOf } from '../../shared/testing';
import { DataFolder } from './data-folder';
import { MIA, play, summary, TestFolder } from './test-folder';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

function remove({ family }: DataFolder, id: string, when: Date) {
  family.changeRoster(removePlayer(family.roster, id, when, Math.random));
}

test('a removed player comes back whole after ten years, in place of a guest who never played', () => {
  const folder = new TestFolder();
  remove(folder.withMia(), 'first', daysAgo(3650));
  const data = folder.start();
  expect(summary(data)).toMatchObject({ players: [{ name: null, history: [] }] });
  data.family.bringBack('first');
  expect(summary(folder.start())).toEqual(MIA);
});

test('a guest who has played stays when a removed player comes back', () => {
  const data = new TestFolder().withMia();
  remove(data, 'first', new Date());
  play(data, 'theirs');
  data.family.bringBack('first');
  expect(summary(data)).toMatchObject({ players: [{ move: 'theirs' }, { name: 'Mia' }] });
});

test("a removed player's files are deleted when that is asked for, and their Top Ten entry stays", () => {
  const folder = new TestFolder();
  remove(folder.withMia(), 'first', new Date());
  const data = folder.start();
  data.family.changeRoster(erasePlayer(data.family.roster, 'first'));
  data.disk.flush();
  expect([data.family.roster.removed, existsSync(folder.path('players/first'))]).toEqual([
    [],
    false,
  ]);
  expect(data.topTen.of('hangman').entries).toMatchObject([{ name: 'Mia' }]);
});

test('a Top Ten entry follows its player to a new name, even while it is erased', () => {
  const folder = new TestFolder();
  const data = folder.withMia();
  data.topTen.change('hangman', erase);
  const renamed = editPlayer(data.family.roster, { id: 'first', name: 'Amelia', avatar: '🦊' });
  data.family.changeRoster(valueOf(renamed));
  expect(folder.start().topTen.change('hangman', undoErase).entries).toMatchObject([
    { name: 'Amelia' },
  ]);
});

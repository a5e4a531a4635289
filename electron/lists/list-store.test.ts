import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { seededRandom } from '../../shared/base/random';
import { valueOf, worded } from '../../shared/testing';
import { wholeList } from '../../shared/words/types';
import { TestHome } from './test-home';

async function homeWithList() {
  const home = new TestHome();
  const { id } = valueOf(await home.start().library.copy('hangman'));
  const path = join(home.dataFolder, 'lists', `${id}.words`);
  return { home, choice: wholeList(id), path, good: readFileSync(path, 'utf8') };
}

it.each<[string, (good: string) => string]>([
  ['truncated', (good) => good.slice(0, -5)],
  ['empty', () => ''],
  ['the wrong shape', () => '{"version":1,"name":7}\n'],
  ['altered', (good) => good.replace('cat\t', 'c4t\t')],
])('sets aside a list that is %s, and carries on from its copy', async (_, damage) => {
  const { home, choice, path, good } = await homeWithList();
  writeFileSync(path, damage(good));
  expect(valueOf(await home.start().playing.count(choice))).toBe(4);
  expect(readFileSync(`${path}.damaged-1`, 'utf8')).toBe(damage(good));
  expect(readFileSync(path, 'utf8')).toBe(good);
  expect(home.notices).toEqual([expect.stringContaining('last good copy')]);
});

it('sets both files aside when the copy is damaged too, and says so once', async () => {
  const { home, path } = await homeWithList();
  for (const file of [path, `${path}.bak`]) writeFileSync(file, 'oops');
  expect(await home.start().library.summaries()).toHaveLength(1);
  expect(await home.start().library.summaries()).toHaveLength(1);
  expect(readFileSync(`${path}.bak.damaged-1`, 'utf8')).toBe('oops');
  expect(home.notices).toHaveLength(1);
});

it('never writes over a list from a newer version, nor backs up without it', async () => {
  const { home, choice, path, good } = await homeWithList();
  const newer = good.replace(/"version":\d+/, '"version":99');
  writeFileSync(path, newer);
  const lists = home.start();
  const refusal = { problem: expect.stringContaining('newer') };
  expect(worded(await lists.editor.save(choice.listId, 'Mine', 'cat'))).toMatchObject(refusal);
  expect(worded(await lists.library.snapshot())).toMatchObject(refusal);
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

it('loses no list with the index', async () => {
  const { home, choice } = await homeWithList();
  for (const file of ['index.json', 'index.json.bak'])
    writeFileSync(join(home.dataFolder, 'lists', file), '');
  expect(valueOf(await home.start().playing.count(choice))).toBe(4);
});

it('plays a list that cannot be saved yet, and saves it once it can', async () => {
  const home = new TestHome();
  writeFileSync(home.dataFolder, 'a file in the way');
  const lists = home.start();
  const choice = wholeList(valueOf(await lists.library.copy('hangman')).id);
  expect(home.trouble).toContain('not being saved');
  expect((await lists.playing.draw(choice, undefined, seededRandom(1))).ok).toBe(true);
  rmSync(home.dataFolder);
  await vi.waitFor(() => {
    home.disk.flush();
    expect(home.trouble).toBeNull();
  });
  expect(valueOf(await home.start().playing.count(choice))).toBe(4);
});

it.each<[string, (path: string) => void]>([
  ['damaged', (path) => writeFileSync(path, 'oops')],
  ['missing', (path) => rmSync(path)],
])('repairs a copy that is %s, without a notice', async (_, harm) => {
  const { home, path, good } = await homeWithList();
  harm(`${path}.bak`);
  await home.start().library.summaries();
  expect([readFileSync(`${path}.bak`, 'utf8'), home.notices]).toEqual([good, []]);
});

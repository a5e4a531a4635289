import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../shared/base/random';
import { cancelled } from '../../shared/base/result';
import { valueOf, worded } from '../../shared/testing';
import { wholeList, type WordChoice, type WordOrder } from '../../shared/words/types';
import { addList, keepList, TestHome } from './test-home';
import type { WordLists } from './word-lists';

const refusal = (gist: RegExp) => ({ ok: false, problem: expect.stringMatching(gist) });
const names = async (lists: WordLists) => (await lists.library.summaries()).map(({ name }) => name);

async function drawAll(lists: WordLists, choice: WordChoice) {
  const entries = [];
  let order: WordOrder | undefined;
  for (let left = valueOf(await lists.playing.count(choice)); left > 0; left -= 1) {
    const draw = valueOf(await lists.playing.draw(choice, order, seededRandom(1)));
    order = draw.order;
    entries.push({ ...draw.drawn.entry, written: undefined });
  }
  return entries.sort((a, b) => a.word.localeCompare(b.word));
}

describe('built-in lists', () => {
  it('play without a worker, by category and length', async () => {
    const home = new TestHome();
    const lists = home.start();
    expect(await drawAll(lists, { ...wholeList('hangman'), categories: ['Pets'] })).toEqual([
      { word: 'CAT', picture: '🐈', clue: 'It purrs', category: 'Pets' },
      { word: 'RABBIT', clue: 'It hops', category: 'Pets' },
    ]);
    const longer = await drawAll(lists, { ...wholeList('hangman'), shortest: 4 });
    expect(longer.map(({ word }) => word)).toEqual(['CAFÉ', 'RABBIT']);
    expect(home.workers).toEqual([]);
  });

  it('are still offered when another is missing, which is named', async () => {
    const lists = new TestHome().start();
    expect(await lists.library.summaries()).toMatchObject([
      { id: 'hangman', size: 4, shortest: 3, longest: 6 },
    ]);
    expect(worded(await lists.playing.count(wholeList('german')))).toEqual(
      refusal(/GERMAN.LST.*does not exist/),
    );
  });

  it('say what is wrong with a file that has been spoilt', async () => {
    const home = new TestHome();
    writeFileSync(join(home.builtInFolder, 'GERMAN.LST'), 'K\x84se\r\nL\x94we\r\n\x1a', 'latin1');
    expect(worded(await home.start().playing.count(wholeList('german')))).toEqual(
      refusal(/GERMAN.LST.*Line 1.*cannot be read/),
    );
  });

  it('can be copied, but not changed or written over', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.builtInFolder, 'HANGMAN.LST');
    expect(worded(await lists.editor.save('hangman', 'Mine', 'cat'))).toEqual(refusal(/built-in/));
    expect(worded(await lists.library.remove('hangman'))).toEqual(refusal(/built-in/));
    expect(worded(await lists.library.exportTo('hangman', path))).toEqual(refusal(/built-in/));
    expect(valueOf(await lists.library.copy('hangman'))).toMatchObject({
      name: 'Hangman words (2)',
      size: 4,
    });
  });

  it('remember separate accents', async () => {
    const home = new TestHome();
    await home.start().editor.setSeparateAccents('hangman', true);
    const { drawn } = valueOf(
      await home.start().playing.draw(wholeList('hangman'), undefined, seededRandom(1)),
    );
    expect(drawn.alphabet.keys).toContain('É');
  });

  it('do not restart on the word just played', async () => {
    const lists = new TestHome().start();
    const choice = { ...wholeList('hangman'), categories: ['Pets'] };
    for (let seed = 0; seed < 20; seed += 1) {
      const { drawn } = valueOf(
        await lists.playing.draw(choice, undefined, seededRandom(seed), 'CAT'),
      );
      expect(drawn.entry.word).toBe('RABBIT');
    }
  });
});

describe('importing', () => {
  it('keeps a copy that outlives the file, and only one', async () => {
    const home = new TestHome();
    const path = join(home.root, 'Pets.txt');
    const keep = async (text: string) => {
      const lists = home.start();
      writeFileSync(path, text);
      expect(valueOf(await lists.importer.open({ path })).plain).toBe(true);
      return await keepList(lists);
    };
    const first = await keep('cat\ndog\ncat');
    expect(await keep('cat\ndog\ncat')).toEqual(first);
    expect((await keep('fish')).name).toBe('Pets (2)');
    rmSync(path);
    expect(await drawAll(home.start(), wholeList(first.id))).toEqual([
      { word: 'CAT' },
      { word: 'DOG' },
    ]);
    await vi.waitFor(() =>
      expect(home.workers.map(({ threadId }) => threadId)).toEqual([-1, -1, -1]),
    );
  });

  it('lets the player correct a guess that found nothing', async () => {
    const lists = new TestHome().start();
    const text = `cat${'x'.repeat(60)}`;
    const preview = valueOf(await lists.importer.open({ name: 'Pasted', text }));
    expect(worded(preview)).toMatchObject({
      plain: false,
      size: 0,
      problem: 'None of its lines can be played. Line 1: It is longer than 60 characters.',
    });
    expect(worded(await lists.importer.keep())).toEqual(refusal(/longer than 60/));
    const edits = [{ table: 0, row: 0, column: 0, text: 'cat' }];
    expect(
      valueOf(
        await lists.importer.reread({ edits, ticks: [{ table: 0, from: 0, to: 0, isOn: true }] }),
      ).size,
    ).toBe(1);
  });

  it('previews a file again as it was corrected, and replaces the list made from it', async () => {
    const home = new TestHome();
    const file = { name: 'Pets.csv', bytes: Buffer.from('cat,gato\ndog,perro') };
    const swapped = { columns: [{ table: 0, uses: ['clue', 'word'] }] };
    const lists = home.start();
    await lists.importer.open(file);
    const { id } = await keepList(lists, { name: 'Spanish' });
    expect(valueOf(await lists.importer.open(file))).toMatchObject({
      plain: false,
      alreadyKept: true,
      name: 'Spanish',
    });
    await lists.importer.reread(swapped);
    expect(valueOf(await lists.importer.keep())).toEqual({ namesake: { id, name: 'Spanish' } });
    expect((await keepList(lists, { replaces: true })).id).toBe(id);
    expect((await drawAll(lists, wholeList(id)))[0]).toEqual({ word: 'GATO', clue: 'cat' });
    expect(valueOf(await home.start().importer.open(file)).corrections).toEqual(swapped);
  });

  it('is corrected with the one worker that read it, which ends with the preview', async () => {
    const home = new TestHome();
    const { importer } = home.start();
    await importer.open({ name: 'Pets', text: '1. cat\n2. dog\n3. owl' });
    for (const to of [0, 1]) {
      const ticks = [{ table: 0, from: 0, to, isOn: false }];
      expect(valueOf(await importer.reread({ ticks }, 'ticks')).size).toBe(2 - to);
    }
    importer.cancel();
    await vi.waitFor(() => expect(home.workers.map(({ threadId }) => threadId)).toEqual([-1]));
  });

  it('carries on from a preview that was corrected and then closed', async () => {
    const lists = new TestHome().start();
    const pasted = { name: 'Pets', text: 'cat,gato\ndog,perro' };
    await lists.importer.open(pasted);
    await lists.importer.reread({ language: 'es' });
    await lists.importer.cancel();
    expect(valueOf(await lists.importer.open(pasted)).corrections).toEqual({ language: 'es' });
  });

  it('finds the .aff file beside a dictionary', async () => {
    const home = new TestHome();
    writeFileSync(join(home.root, 'en.dic'), '2\ncat/S\nkat/X');
    writeFileSync(join(home.root, 'en.aff'), 'FORBIDDENWORD X');
    expect(
      valueOf(await home.start().importer.open({ path: join(home.root, 'en.dic') })).size,
    ).toBe(1);
  });

  it.each([
    [{ seconds: 0.05, megabytes: 5000 }, /more than 0.05 seconds/],
    [{ seconds: 600, megabytes: 20 }, /more memory/],
  ])('stops a reader that passes the limits %j', async (limits, gist) => {
    const home = new TestHome();
    const text = 'cat,It purrs\n'.repeat(1_000_000);
    expect(
      worded(await home.start(home.dataFolder, limits).importer.open({ name: 'Huge', text })),
    ).toEqual(refusal(gist));
    await vi.waitFor(() => expect(home.workers[0].threadId).toBe(-1), 30_000);
  });

  it('stops when cancelled', async () => {
    const lists = new TestHome().start();
    const cancelMidway = (fraction: number) => fraction > 0 && void lists.importer.cancel();
    expect(await lists.importer.open({ name: 'Pasted', text: 'cat' }, cancelMidway)).toEqual(
      cancelled(),
    );
    expect(worded(await lists.importer.keep())).toEqual(refusal(/No list/));
  });

  it('refuses a folder, an empty file and a large one, by name', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.root, 'odd.txt');
    expect(worded(await lists.importer.open({ path: home.builtInFolder }))).toEqual(
      refusal(/built-in.*folder/),
    );
    writeFileSync(path, '');
    expect(worded(await lists.importer.open({ path }))).toEqual(refusal(/odd.txt.*no words/));
    truncateSync(path, 20 * 2 ** 20 + 1);
    expect(worded(await lists.importer.open({ path }))).toEqual(refusal(/odd.txt.*20 MB/));
  });

  it.skipIf(process.platform === 'win32')('refuses a pipe without waiting on it', async () => {
    const home = new TestHome();
    const path = join(home.root, 'pipe');
    execFileSync('mkfifo', [path]);
    expect(worded(await home.start().importer.open({ path }))).toEqual(refusal(/pipe, and/));
  });
});

describe('own lists', () => {
  it('are edited and renamed for good', async () => {
    const home = new TestHome();
    const lists = home.start();
    const id = await addList(lists, 'Pets', 'cat');
    await drawAll(lists, wholeList(id));
    await lists.editor.rename(id, 'Animals');
    await lists.editor.save(id, 'Beasts', 'dog: It barks');
    expect(worded(await lists.editor.save(id, 'Beasts', 'fish\n42'))).toEqual(refusal(/Line 2/));
    for (const now of [lists, home.start()]) {
      expect(await names(now)).toEqual(['Hangman words', 'Beasts']);
      expect(await drawAll(now, wholeList(id))).toEqual([{ word: 'DOG', clue: 'It barks' }]);
    }
  });

  it('keep their own spelling, and take another language', async () => {
    const home = new TestHome();
    const lists = home.start();
    const id = await addList(lists, 'Mine', 'Istanbul\nkedi');
    expect(valueOf(await lists.editor.setLanguage(id, 'tr')).language).toBe('tr');
    await lists.editor.save(id, 'Mine', `${valueOf(await lists.library.textOf(id))}iki`);
    expect(valueOf(await home.start().library.textOf(id))).toBe('Istanbul\nkedi\niki\n');
    expect((await drawAll(lists, wholeList(id))).map(({ word }) => word)).toContain('KEDİ');
  });

  it('play on when the chosen category or length has been edited away', async () => {
    const lists = new TestHome().start();
    const id = await addList(lists, 'Mine', '[Birds]\nowl\n[Fruit]\nfig');
    await lists.editor.save(id, 'Mine', '[Fowl]\nowl\n[Fruit]\nfig');
    expect(valueOf(await lists.playing.count({ ...wholeList(id), categories: ['Birds'] }))).toBe(2);
    expect(
      (await lists.playing.draw({ ...wholeList(id), shortest: 9 }, undefined, seededRandom(1))).ok,
    ).toBe(true);
  });

  it('can be brought back whatever the clock says, until it is deleted for good', async () => {
    const home = new TestHome();
    const lists = home.start();
    const { id } = valueOf(await lists.library.copy('hangman'));
    await lists.library.remove(id);
    expect(worded(await lists.playing.draw(wholeList(id), undefined, seededRandom(1)))).toEqual(
      refusal(/no longer/),
    );
    expect(valueOf(await lists.library.restore(id)).size).toBe(4);
    await lists.library.erase(id);
    await lists.library.remove(id);
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 3650 * 24 * 3600 * 1000);
    expect(await home.start().library.removed()).toMatchObject([{ id }]);
    await home.start().library.erase(id);
    expect(worded(await home.start().library.restore(id))).toEqual(refusal(/no longer/));
    expect(await names(home.start())).toEqual(['Hangman words']);
  });

  it('export as text that imports the same', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.root, 'out.txt');
    valueOf(await lists.library.exportTo('hangman', path));
    expect(readFileSync(path, 'utf8')).toContain('[Pets]\ncat: 🐈 It purrs\n');
    await lists.importer.open({ path });
    const { id } = await keepList(lists);
    expect(await drawAll(lists, wholeList(id))).toEqual(await drawAll(lists, wholeList('hangman')));
  });
});

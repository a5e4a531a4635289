import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../shared/random';
import { cancelled } from '../../shared/result';
import { valueOf, worded } from '../../shared/testing';
import { wholeList, type WordChoice, type WordOrder } from '../../shared/words/types';
import { addList, TestHome } from './test-home';
import type { WordLists } from './word-lists';

const refusal = (gist: RegExp) => ({ ok: false, problem: expect.stringMatching(gist) });
const names = async (lists: WordLists) => (await lists.summaries()).map(({ name }) => name);

async function drawAll(lists: WordLists, choice: WordChoice) {
  const entries = [];
  let order: WordOrder | undefined;
  for (let left = valueOf(await lists.count(choice)); left > 0; left -= 1) {
    const draw = valueOf(await lists.draw(choice, order, seededRandom(1)));
    order = draw.order;
    entries.push(draw.drawn.entry);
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
    expect(await lists.summaries()).toMatchObject([
      { id: 'hangman', size: 4, shortest: 3, longest: 6 },
    ]);
    expect(worded(await lists.count(wholeList('german')))).toEqual(
      refusal(/GERMAN.LST.*does not exist/),
    );
  });

  it('can be replaced by a DOS file', async () => {
    const home = new TestHome();
    writeFileSync(join(home.builtInFolder, 'GERMAN.LST'), 'K\x84se\r\nL\x94we\r\n\x1a', 'latin1');
    expect(await drawAll(home.start(), wholeList('german'))).toEqual([
      { word: 'KÄSE' },
      { word: 'LÖWE' },
    ]);
  });

  it('can be copied, but not changed or written over', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.builtInFolder, 'HANGMAN.LST');
    expect(worded(await lists.save('hangman', 'Mine', 'cat'))).toEqual(refusal(/built-in/));
    expect(worded(await lists.remove('hangman'))).toEqual(refusal(/built-in/));
    expect(worded(await lists.exportTo('hangman', path))).toEqual(refusal(/built-in/));
    expect(valueOf(await lists.copy('hangman'))).toMatchObject({
      name: 'Hangman words (2)',
      size: 4,
    });
  });

  it('remember separate accents', async () => {
    const home = new TestHome();
    await home.start().setSeparateAccents('hangman', true);
    const { drawn } = valueOf(
      await home.start().draw(wholeList('hangman'), undefined, seededRandom(1)),
    );
    expect(drawn.alphabet.keys).toContain('É');
  });

  it('do not restart on the word just played', async () => {
    const lists = new TestHome().start();
    const choice = { ...wholeList('hangman'), categories: ['Pets'] };
    for (let seed = 0; seed < 20; seed += 1) {
      const { drawn } = valueOf(await lists.draw(choice, undefined, seededRandom(seed), 'CAT'));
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
      expect(valueOf(await lists.open({ path })).plain).toBe(true);
      return valueOf(await lists.keep());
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
    const text = `cat+${'x'.repeat(60)} purrs`;
    const preview = valueOf(await lists.open({ name: 'Pasted', text }));
    expect(worded(preview)).toMatchObject({
      plain: false,
      size: 0,
      problem: 'It has no words in it.',
    });
    expect(worded(await lists.keep())).toEqual(refusal(/no words/));
    const options = { ...preview.options, separator: 'space', wordColumn: 1 } as const;
    expect(valueOf(await lists.reread(options)).entries[0]?.word).toBe('PURRS');
  });

  it('guesses the columns afresh for a new separator', async () => {
    const lists = new TestHome().start();
    const { options } = valueOf(await lists.open({ name: 'Pasted', text: '1, 2;cat\n3, 4;dog' }));
    const whole = valueOf(await lists.reread({ ...options, separator: 'none' }));
    const split = valueOf(await lists.reread({ ...whole.options, separator: 'semicolon' }));
    expect(split.entries).toEqual([{ word: 'CAT' }, { word: 'DOG' }]);
  });

  it('stops when cancelled', async () => {
    const lists = new TestHome().start();
    const cancelMidway = (fraction: number) => fraction > 0 && void lists.cancel();
    expect(await lists.open({ name: 'Pasted', text: 'cat' }, cancelMidway)).toEqual(cancelled());
    expect(worded(await lists.keep())).toEqual(refusal(/No list/));
  });

  it('refuses a folder, an empty file and a large one, by name', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.root, 'odd.txt');
    expect(worded(await lists.open({ path: home.builtInFolder }))).toEqual(
      refusal(/built-in.*folder/),
    );
    writeFileSync(path, '');
    expect(worded(await lists.open({ path }))).toEqual(refusal(/odd.txt.*no words/));
    truncateSync(path, 20 * 2 ** 20 + 1);
    expect(worded(await lists.open({ path }))).toEqual(refusal(/odd.txt.*20 MB/));
  });

  it.skipIf(process.platform === 'win32')('refuses a pipe without waiting on it', async () => {
    const home = new TestHome();
    const path = join(home.root, 'pipe');
    execFileSync('mkfifo', [path]);
    expect(worded(await home.start().open({ path }))).toEqual(refusal(/pipe, and/));
  });
});

describe('own lists', () => {
  it('are edited and renamed for good', async () => {
    const home = new TestHome();
    const lists = home.start();
    const id = await addList(lists, 'Pets', 'cat');
    await drawAll(lists, wholeList(id));
    await lists.rename(id, 'Animals');
    await lists.save(id, 'Beasts', 'dog: It barks');
    expect(worded(await lists.save(id, 'Beasts', 'fish\n42'))).toEqual(refusal(/Line 2/));
    for (const now of [lists, home.start()]) {
      expect(await names(now)).toEqual(['Hangman words', 'Beasts']);
      expect(await drawAll(now, wholeList(id))).toEqual([{ word: 'DOG', clue: 'It barks' }]);
    }
  });

  it('can be brought back after deleting, until the next start', async () => {
    const home = new TestHome();
    const lists = home.start();
    const { id } = valueOf(await lists.copy('hangman'));
    await lists.remove(id);
    expect(worded(await lists.draw(wholeList(id), undefined, seededRandom(1)))).toEqual(
      refusal(/no longer/),
    );
    expect(valueOf(await lists.restore(id)).size).toBe(4);
    await lists.remove(id);
    expect(worded(await home.start().restore(id))).toEqual(refusal(/no longer/));
    expect(await names(home.start())).toEqual(['Hangman words']);
  });

  it('export as text that imports the same', async () => {
    const home = new TestHome();
    const lists = home.start();
    const path = join(home.root, 'out.txt');
    valueOf(await lists.exportTo('hangman', path));
    expect(readFileSync(path, 'utf8')).toContain('[Pets]\nCAT: 🐈 It purrs\n');
    await lists.open({ path });
    const { id } = valueOf(await lists.keep());
    expect(await drawAll(lists, wholeList(id))).toEqual(await drawAll(lists, wholeList('hangman')));
  });
});

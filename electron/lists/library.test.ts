import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../shared/random';
import { valueOf } from '../../shared/testing';
import { CANCELLED, wholeList, type WordChoice, type WordOrder } from '../../shared/words/types';
import type { Library } from './library';
import { ListsSnapshotSchema, writeSnapshot } from './snapshot';
import { TestHome, addList } from './test-library';

const refusal = (gist: RegExp) => ({ ok: false, problem: expect.stringMatching(gist) });
const names = async (library: Library) => (await library.summaries()).map(({ name }) => name);

async function drawAll(library: Library, choice: WordChoice) {
  const entries = [];
  let order: WordOrder | undefined;
  for (let left = valueOf(await library.count(choice)); left > 0; left -= 1) {
    const draw = valueOf(await library.draw(choice, order, seededRandom(1)));
    order = draw.order;
    entries.push(draw.drawn.entry);
  }
  return entries.sort((a, b) => a.word.localeCompare(b.word));
}

describe('built-in lists', () => {
  it('play without a worker, by category and length', async () => {
    const home = new TestHome();
    const library = home.start();
    expect(await drawAll(library, { ...wholeList('hangman'), categories: ['Pets'] })).toEqual([
      { word: 'CAT', picture: '🐈', clue: 'It purrs', category: 'Pets' },
      { word: 'RABBIT', clue: 'It hops', category: 'Pets' },
    ]);
    const longer = await drawAll(library, { ...wholeList('hangman'), shortest: 4 });
    expect(longer.map(({ word }) => word)).toEqual(['CAFÉ', 'RABBIT']);
    expect(home.workers).toEqual([]);
  });

  it('are still offered when another is missing, which is named', async () => {
    const library = new TestHome().start();
    expect(await library.summaries()).toMatchObject([
      { id: 'hangman', size: 4, shortest: 3, longest: 6 },
    ]);
    expect(await library.count(wholeList('german'))).toEqual(refusal(/GERMAN.LST.*does not exist/));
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
    const library = home.start();
    const path = join(home.builtInFolder, 'HANGMAN.LST');
    expect(await library.save('hangman', 'Mine', 'cat')).toEqual(refusal(/built-in/));
    expect(await library.remove('hangman')).toEqual(refusal(/built-in/));
    expect(await library.exportTo('hangman', path)).toEqual(refusal(/built-in/));
    expect(valueOf(await library.copy('hangman'))).toMatchObject({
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
    const library = new TestHome().start();
    const choice = { ...wholeList('hangman'), categories: ['Pets'] };
    for (let seed = 0; seed < 20; seed += 1) {
      const { drawn } = valueOf(await library.draw(choice, undefined, seededRandom(seed), 'CAT'));
      expect(drawn.entry.word).toBe('RABBIT');
    }
  });
});

describe('importing', () => {
  it('keeps a copy that outlives the file, and only one', async () => {
    const home = new TestHome();
    const path = join(home.root, 'Pets.txt');
    const keep = async (text: string) => {
      const library = home.start();
      writeFileSync(path, text);
      expect(valueOf(await library.open({ path })).plain).toBe(true);
      return valueOf(await library.keep());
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
    const library = new TestHome().start();
    const text = `cat+${'x'.repeat(60)} purrs`;
    const preview = valueOf(await library.open({ name: 'Pasted', text }));
    expect(preview).toMatchObject({ plain: false, size: 0, problem: 'It has no words in it.' });
    expect(await library.keep()).toEqual(refusal(/no words/));
    const options = { ...preview.options, separator: 'space', wordColumn: 1 } as const;
    expect(valueOf(await library.reread(options)).entries[0]?.word).toBe('PURRS');
  });

  it('guesses the columns afresh for a new separator', async () => {
    const library = new TestHome().start();
    const { options } = valueOf(await library.open({ name: 'Pasted', text: '1, 2;cat\n3, 4;dog' }));
    const whole = valueOf(await library.reread({ ...options, separator: 'none' }));
    const split = valueOf(await library.reread({ ...whole.options, separator: 'semicolon' }));
    expect(split.entries).toEqual([{ word: 'CAT' }, { word: 'DOG' }]);
  });

  it('stops when cancelled', async () => {
    const library = new TestHome().start();
    const cancelMidway = (fraction: number) => fraction > 0 && void library.cancel();
    expect(await library.open({ name: 'Pasted', text: 'cat' }, cancelMidway)).toEqual({
      ok: false,
      problem: CANCELLED,
    });
    expect(await library.keep()).toEqual(refusal(/No list/));
  });

  it('refuses a folder, an empty file and a large one, by name', async () => {
    const home = new TestHome();
    const library = home.start();
    const path = join(home.root, 'odd.txt');
    expect(await library.open({ path: home.builtInFolder })).toEqual(refusal(/built-in.*folder/));
    writeFileSync(path, '');
    expect(await library.open({ path })).toEqual(refusal(/odd.txt.*no words/));
    truncateSync(path, 20 * 2 ** 20 + 1);
    expect(await library.open({ path })).toEqual(refusal(/odd.txt.*20 MB/));
  });

  it.skipIf(process.platform === 'win32')('refuses a pipe without waiting on it', async () => {
    const home = new TestHome();
    const path = join(home.root, 'pipe');
    execFileSync('mkfifo', [path]);
    expect(await home.start().open({ path })).toEqual(refusal(/pipe, and/));
  });
});

describe('own lists', () => {
  it('are edited and renamed for good', async () => {
    const home = new TestHome();
    const library = home.start();
    const id = await addList(library, 'Pets', 'cat');
    await drawAll(library, wholeList(id));
    await library.rename(id, 'Animals');
    await library.save(id, 'Beasts', 'dog: It barks');
    expect(await library.save(id, 'Beasts', 'fish\n42')).toEqual(refusal(/Line 2/));
    for (const now of [library, home.start()]) {
      expect(await names(now)).toEqual(['Hangman words', 'Beasts']);
      expect(await drawAll(now, wholeList(id))).toEqual([{ word: 'DOG', clue: 'It barks' }]);
    }
  });

  it('can be brought back after deleting, until the next start', async () => {
    const home = new TestHome();
    const library = home.start();
    const { id } = valueOf(await library.copy('hangman'));
    await library.remove(id);
    expect(await library.draw(wholeList(id), undefined, seededRandom(1))).toEqual(
      refusal(/no longer/),
    );
    expect(valueOf(await library.restore(id)).size).toBe(4);
    await library.remove(id);
    expect(await home.start().restore(id)).toEqual(refusal(/no longer/));
    expect(await names(home.start())).toEqual(['Hangman words']);
  });

  it('export as text that imports the same', async () => {
    const home = new TestHome();
    const library = home.start();
    const path = join(home.root, 'out.txt');
    valueOf(await library.exportTo('hangman', path));
    expect(readFileSync(path, 'utf8')).toContain('[Pets]\nCAT: 🐈 It purrs\n');
    await library.open({ path });
    const { id } = valueOf(await library.keep());
    expect(await drawAll(library, wholeList(id))).toEqual(
      await drawAll(library, wholeList('hangman')),
    );
  });

  it('come back from a backup, which is checked whole', async () => {
    const home = new TestHome();
    const library = home.start();
    const { id } = valueOf(await library.copy('hangman'));
    await library.rename(id, 'Mine');
    await library.setSeparateAccents(id, true);
    const json = JSON.stringify(valueOf(await library.snapshot()));
    const restored = join(home.root, 'restored');
    writeSnapshot(restored, v.parse(ListsSnapshotSchema, JSON.parse(json)));
    expect(await home.start(restored).summaries()).toEqual(await library.summaries());
    for (const spoilt of [json.replace(id, '../x'), json.replace('PIE', '42')]) {
      expect(v.is(ListsSnapshotSchema, JSON.parse(spoilt))).toBe(false);
    }
  });
});

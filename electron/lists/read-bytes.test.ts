import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { t, worded } from '../../shared/testing';
import { alphabetOf, keyForTyped, tilesOf } from '../../shared/words/letters';
import { SEPARATORS, type ReadOptions } from '../../shared/words/read-options';
import { EntrySchema } from '../../shared/words/schemas';
import { readBytes } from './read-bytes';

interface Expected {
  words?: string[];
  clues?: Record<string, string>;
  categories?: Record<string, string>;
  skipped?: string[];
  refused?: string;
}

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const samples = Object.entries<Expected>(JSON.parse(sample('expected.json').toString()));

async function read(bytes: Uint8Array, options?: ReadOptions) {
  const reading = await readBytes(bytes, options);
  const list = reading.ok ? reading.value.list : reading;
  const entries = list.ok ? list.value.entries : [];
  const skipped = reading.ok ? reading.value.report.skipped.map(({ text }) => text) : [];
  return { list: worded(list), entries, skipped, words: entries.map(({ word }) => word).sort() };
}

const refusal = (gist: string) => ({ problem: expect.stringContaining(gist) });

describe('the samples', () => {
  it.each(samples.filter(([, { words }]) => words))('reads %s', async (name, expected) => {
    const { entries, words, skipped } = await read(sample(name));
    const byWord = (key: 'clue' | 'category') =>
      Object.fromEntries(entries.map((entry) => [entry.word, entry[key]]));
    expect(words).toEqual(expected.words?.toSorted());
    expect(byWord('clue')).toMatchObject(expected.clues ?? {});
    expect(byWord('category')).toMatchObject(expected.categories ?? {});
    expect(skipped).toEqual(expect.arrayContaining(expected.skipped ?? []));
  });

  it.each(samples.filter(([, { refused }]) => refused))(
    'refuses %s',
    async (name, { refused = '' }) => {
      expect((await read(sample(name))).list).toMatchObject(refusal(refused.slice(-15)));
    },
  );
});

describe('encodings', () => {
  const LISTS: [string, string[]][] = [
    ['éléphant forêt garçon rivière école', ['windows-1252', 'cp850', 'cp437', 'macintosh']],
    ['Käse Löwe Mütze Fußball', ['windows-1252', 'cp850', 'macintosh']],
    ['premièrement été', ['windows-1252']],
    ['niño árbol camión', ['windows-1252', 'cp850']],
    ['café tea', ['windows-1252', 'cp437']],
    ['città perché caffè più', ['windows-1252', 'cp850']],
    ['coração maçã avô', ['windows-1252', 'cp850']],
    ['blåbær rød æble', ['windows-1252', 'cp850']],
    ['żółw książka gęś źrebię łódź', ['windows-1250', 'cp852', 'iso-8859-2']],
    ['kočka řeka město žába kůň', ['windows-1250', 'cp852']],
    ['tükör erdő fű kávé', ['windows-1250', 'cp852']],
    ['balık ağaç şeker köpek', ['windows-1254']],
    ['кошка собака дерево школа', ['windows-1251', 'cp866', 'koi8-r', 'utf-16le', 'utf-16be']],
    ['КОШКА СОБАКА ДЕРЕВО ШКОЛА', ['windows-1251', 'cp866']],
    ['γάτα σκύλος θάλασσα ήλιος', ['windows-1253', 'utf-16le']],
    ['ΓΑΤΑ ΣΚΥΛΟΣ ΘΑΛΑΣΣΑ ΗΛΙΟΣ ΝΕΡΟ ΣΠΙΤΙ', ['windows-1253']],
    ['couldn’t won’t', ['windows-1252']],
    ['cat dog', ['utf-16le', 'utf-16be', 'utf-32']],
  ];

  it.each(LISTS.flatMap(([words, encodings]) => encodings.map((encoding) => [words, encoding])))(
    'recognises “%s” in %s',
    async (words, encoding) => {
      const text = words.replaceAll(' ', '\r\n');
      expect((await read(iconv.encode(text, encoding))).words).toEqual(
        (await read(Buffer.from(text))).words,
      );
    },
  );

  it('loses only the line that has a bad byte', async () => {
    const { words, skipped } = await read(
      Buffer.concat([Buffer.from('été\nfée\nca'), Buffer.of(0xe9)]),
    );
    expect([words, skipped]).toEqual([['FÉE', 'ÉTÉ'], ['ca\uFFFD']]);
  });
});

describe('files that are not lists', () => {
  it('suggests pasting from Word and PDF', async () => {
    for (const bytes of [
      zipSync({ 'word/document.xml': strToU8('<w/>') }),
      strToU8('%PDF-1.7\n'),
    ]) {
      expect((await read(bytes)).list).toMatchObject(refusal('paste'));
    }
  });

  it('refuses a workbook that unpacks past the limit', async () => {
    const parts = {
      ...unzipSync(sample('workbook.xlsx')),
      'xl/styles.xml': new Uint8Array(101 * 2 ** 20),
    };
    expect((await read(zipSync(parts, { level: 1 }))).list).toMatchObject(refusal('100 MB'));
  });
});

describe('any bytes at all', () => {
  const piece = fc.constantFrom(
    ...'\n\n\n,;:\t|"[]{}#-*/ 1.aİßéж😀\u0301',
    '\r\n',
    'word',
    'clue',
    '---',
    '<kvtml>',
  );
  const damagedSample = fc
    .tuple(
      fc.constantFrom(...samples.map(([name]) => name)),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }),
    )
    .map(([name, changes]) => {
      const bytes = sample(name);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes;
    });
  const texts = fc.oneof(
    fc.string({ unit: piece, size: 'medium' }),
    fc.string({ unit: 'binary' }),
    fc.json(),
  );
  const bytes = fc.oneof(
    fc.uint8Array({ size: 'medium' }),
    damagedSample,
    texts.map((text) => Buffer.from(text)),
  );
  const options = fc.record(
    { separator: fc.constantFrom(...SEPARATORS), wordColumn: fc.nat(3), header: fc.boolean() },
    { requiredKeys: [] },
  );

  it('are refused, or give words that can all be won', async () => {
    await fc.assert(
      fc.asyncProperty(bytes, fc.oneof(fc.constant({}), options), async (file, chosen) => {
        const { list, entries } = await read(file, chosen);
        if (!list.ok) return;
        const alphabet = alphabetOf(list.value.letters, false, list.value.turkish);
        if (!alphabet.ok) throw new Error(t.text(alphabet.problem));
        for (const entry of entries) {
          v.parse(EntrySchema, entry);
          const keys = tilesOf(entry.word, alphabet.value).flatMap((tile) => tile.key ?? []);
          expect(keys).not.toEqual([]);
          expect(keys.map((key) => keyForTyped(key, alphabet.value))).toEqual(keys);
        }
      }),
      { numRuns: 4000 },
    );
  });

  it.each([...' ,"*[(:|-_\t1a', 'a ', '- ', '"\n', '|-', '\u0301'])(
    'do not hang as a long run of %j',
    async (run) => {
      const { list } = await read(
        Buffer.from(`cat\nx${run.repeat(200_000)}!\n${run.repeat(200_000)}!`),
      );
      expect(list.ok).toBe(true);
    },
  );
});

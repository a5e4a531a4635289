import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../shared/languages/table';
import { correct } from '../../shared/reader/correct';
import { SEPARATORS, type Corrections } from '../../shared/reader/corrections';
import { previewOf } from '../../shared/reader/preview';
import { valueOf, worded } from '../../shared/testing';
import { keyForTyped, keysForComposed, tilesOf } from '../../shared/words/letters';
import { EntrySchema } from '../../shared/words/schemas';
import { alphabetFor } from './packed-list';
import { readContent } from './read-content';
import { SAMPLE_FOLDERS, scoreFolder } from './score-samples';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const samples = Object.entries<{ refused?: string }>(
  JSON.parse(sample('expected.json').toString()),
);

async function read(bytes: Uint8Array, corrections: Corrections = {}) {
  const reading = await readContent({ bytes }, corrections, 'en');
  const list = reading.ok ? reading.value.list : reading;
  const entries = list.ok ? list.value.entries : [];
  const skipped = reading.ok ? reading.value.report.skipped.map(({ text }) => text) : [];
  const preview = reading.ok ? previewOf(reading.value, reading.value.report) : undefined;
  return {
    list: worded(list),
    entries,
    skipped,
    preview,
    words: entries.map(({ word }) => word).sort(),
  };
}

const refusal = (gist: string) => ({ problem: expect.stringContaining(gist) });

describe('the samples', () => {
  const LABELLED = 'labelled-second-line.txt';

  it.each(SAMPLE_FOLDERS)(
    'are read right in %s, but for one that is shown first',
    async (folder) => {
      const scores = await scoreFolder(folder);
      expect(scores).not.toEqual([]);
      expect(scores.filter(({ faults }) => faults.length > 0)).toEqual(
        folder.endsWith('school')
          ? [{ name: LABELLED, faults: ['extra DEUTSCH'], isSilent: false }]
          : [],
      );
    },
  );

  it('lose a label on each second line by one untick and its offer', async () => {
    const reading = valueOf(await readContent({ bytes: sample(`school/${LABELLED}`) }, {}, 'en'));
    const ticks = [{ table: 0, from: 1, to: 1, isOn: false }];
    const { lesson } = correct(reading, { ticks }, ['en'], 'ticks').offer;
    const { entries } = valueOf(correct(reading, { ticks, lessons: [lesson] }, ['en']).list);
    expect(entries.map(({ word, clue }) => `${word}/${clue}`)).toEqual([
      'OTTER/A swimmer',
      'BADGER/A digger',
      'OWL/A hunter',
    ]);
  });

  it.each(samples.filter(([, { refused }]) => refused))(
    'refuses %s',
    async (name, { refused = '' }) => {
      expect((await read(sample(name))).list).toMatchObject(refusal(refused.slice(-15)));
    },
  );
});

describe('files saved by LibreOffice', () => {
  const KINDS = ['docx', 'odt', 'rtf', 'pdf', 'html'];
  const found = async (name: string) =>
    (await read(sample(`libreoffice/${name}`))).entries.map(({ written, clue, category }) =>
      [written, clue, category].filter(Boolean).join('/'),
    );

  it.each(KINDS)('give the list inside a letter: %s', async (kind) => {
    expect(await found(`letter.${kind}`)).toEqual([
      'knight',
      'island',
      'February',
      'café',
      'ice cream',
      'couldn’t',
    ]);
  });

  it.each(KINDS)('give a worksheet’s words and meanings: %s', async (kind) => {
    expect(await found(`table.${kind}`)).toEqual([
      'lantern/A lamp to carry',
      'meadow/A field of grass',
      'rain cloud/It brings showers',
      'pebble/A small smooth stone',
    ]);
  });

  it.each(KINDS)('give every word of a grid in Cyrillic: %s', async (kind) => {
    expect(await found(`grid.${kind}`)).toEqual([
      'корова',
      'молоко',
      'ёжик',
      'солнце',
      'дерево',
      'яблоко',
    ]);
  });

  it.each(['ods', 'xlsx'])('give one language as clues to the other: %s', async (kind) => {
    expect(await found(`two-languages.${kind}`)).toEqual([
      'dog/chien',
      'pupil/élève',
      'rainbow/arc-en-ciel',
      'window/fenêtre',
    ]);
  });

  it.each([
    ['scanned.pdf', 'picture of a page'],
    ['locked.pdf', 'password'],
    ['grid.doc', 'save it as .docx'],
  ])('are refused with what to do: %s', async (name, gist) => {
    expect((await read(sample(`libreoffice/${name}`))).list).toMatchObject(refusal(gist));
  });
});

describe('workbooks', () => {
  const changed = (name: string, part: string, change: (xml: string) => string) => {
    const parts = unzipSync(sample(name));
    return zipSync({ ...parts, [part]: strToU8(change(Buffer.from(parts[part]).toString())) });
  };

  it('read cells that do not say where they are', async () => {
    const bytes = changed('empty-clue-column.xlsx', 'xl/worksheets/sheet1.xml', (xml) =>
      xml.replace(/ r="\w+"/g, ''),
    );
    expect((await read(bytes)).entries).toEqual(
      (await read(sample('empty-clue-column.xlsx'))).entries,
    );
  });

  it('hold only the cells that have something in them', async () => {
    const [{ rows, uses }] = (await read(sample('far-corner.xlsx'))).preview.tables;
    expect([rows.length, uses.length]).toEqual([4, 2]);
  });

  it('leave out a hidden OpenDocument sheet', async () => {
    const bytes = changed('libreoffice/two-languages.ods', 'content.xml', (xml) =>
      xml.replace('table:display="true"', 'table:display="false"'),
    );
    expect((await read(bytes)).words).toEqual([]);
  });
});

describe('a list in its own alphabet', () => {
  async function play(name: string) {
    const { list, entries } = await read(sample(`alphabets/${name}.txt`));
    const alphabet = valueOf(alphabetFor(list.value, false));
    const keysOf = (word: string) =>
      tilesOf(word, alphabet)
        .map(({ key }) => key)
        .join('');
    return {
      alphabet,
      keys: alphabet.keys.join(''),
      words: entries.map(({ word }) => keysOf(word)),
    };
  }

  it('has Å, Ä and Ö as keys in Swedish', async () => {
    expect(await play('swedish-vowels')).toMatchObject({
      keys: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ',
      words: ['SNÖ', 'TÅG', 'RÄV'],
    });
  });

  it('has the 33 letters of Ukrainian', async () => {
    expect((await play('ukrainian-keyboard')).keys).toBe('АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ');
  });

  it('has one key for a Hebrew letter and its final form', async () => {
    const { keys, words, alphabet } = await play('hebrew-final-letter');
    expect([keys.length, words, keyForTyped('ם', alphabet)]).toEqual([22, ['מלחימ'], 'מ']);
  });

  it('plays ĳ as I and J', async () => {
    expect((await play('dutch-ij-ligature')).words).toEqual(['IJZER']);
  });

  it('plays Korean by jamo, on one keyboard', async () => {
    const [one, many] = [await play('korean-keyboard'), await play('korean-many-syllables')];
    expect([one.words, one.keys.length, many.keys]).toEqual([['ㄴㅏㅂㅣ'], 33, one.keys]);
    expect(keysForComposed('나', one.alphabet)).toEqual(['ㄴ', 'ㅏ']);
  });

  it('has the whole Tamil alphabet', async () => {
    const { keys, words } = await play('tamil-keyboard');
    expect([keys.length, words]).toEqual([35, ['மரம']]);
  });

  it('takes either kana from an input method', async () => {
    const { alphabet, keys } = await play('japanese-ime');
    expect([keys.slice(0, 6), keysForComposed('ネごっ', alphabet)]).toEqual([
      'あいうえおか',
      ['ね', 'こ', 'つ'],
    ]);
  });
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
    ['ねこ いぬ さかな', ['shift_jis', 'euc-jp']],
  ];

  it.each(LISTS.flatMap(([words, encodings]) => encodings.map((encoding) => [words, encoding])))(
    'reads “%s” in %s once that is chosen, and asks first unless it is Unicode',
    async (words, encoding) => {
      const text = words.replaceAll(' ', '\r\n');
      const [bytes, right] = [iconv.encode(text, encoding), (await read(Buffer.from(text))).words];
      expect((await read(bytes, { encoding })).words).toEqual(right);
      const guessed = await read(bytes);
      if (encoding.startsWith('utf')) expect(guessed.words).toEqual(right);
      else expect(guessed.preview?.plain).toBe(false);
    },
  );

  it('finds the one accent at the end of a long file', async () => {
    expect(
      (await read(iconv.encode(`${'cat\n'.repeat(100_000)}café`, 'windows-1252'))).preview.plain,
    ).toBe(false);
  });

  it('loses only the line that has a bad byte, once UTF-8 is chosen', async () => {
    const bytes = Buffer.concat([Buffer.from('été\nfée\nca'), Buffer.of(0xe9, 0x0a)]);
    expect((await read(bytes)).preview.plain).toBe(false);
    const { words, skipped } = await read(bytes, { encoding: 'utf-8' });
    expect([words, skipped]).toEqual([['FÉE', 'ÉTÉ'], ['ca\uFFFD']]);
  });
});

describe('files that are not lists', () => {
  it('says that a document is locked', async () => {
    for (const bytes of [
      zipSync({ 'META-INF/manifest.xml': strToU8('<manifest:encryption-data/>') }),
      Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]),
    ]) {
      expect((await read(bytes)).list).toMatchObject(refusal('password'));
    }
  });

  it('suggests pasting from a damaged document', async () => {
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
    {
      separator: fc.constantFrom(...SEPARATORS),
      language: fc.constantFrom(...LANGUAGES),
      ticks: fc.constant([{ table: 0, from: 0, to: 9, isOn: true }]),
    },
    { requiredKeys: [] },
  );

  it('are refused, or give words that can all be won', async () => {
    await fc.assert(
      fc.asyncProperty(bytes, fc.oneof(fc.constant({}), options), async (file, chosen) => {
        const { list, entries } = await read(file, chosen);
        if (!list.ok) return;
        const alphabet = valueOf(alphabetFor(list.value, false));
        for (const entry of entries) {
          v.parse(EntrySchema, entry);
          const keys = tilesOf(entry.word, alphabet).flatMap((tile) => tile.key ?? []);
          expect(keys).not.toEqual([]);
          expect(keys.map((key) => keyForTyped(key, alphabet))).toEqual(keys);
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

import { describe, expect, it } from 'vitest';
import { t, worded } from '../../testing';
import type { ReadOptions } from '../read-options';
import { readList, type Content } from './read-list';
import { Report } from './report';

/** Entries come back as `WORD/clue/category`. */
async function read(content: string | Content, options: ReadOptions = {}) {
  const report = new Report();
  const reading = await readList(
    typeof content === 'string' ? { text: content } : content,
    options,
    report,
  );
  const list = reading.ok ? reading.value.list : reading;
  const entries = list.ok ? list.value.entries : [];
  return {
    entries,
    found: entries.map(({ word, clue, category }) =>
      [word, clue, category].join('/').replace(/\/+$/, ''),
    ),
    problem: list.ok ? undefined : t.text(list.problem),
    report,
  };
}

const PETS = ['CAT', 'DOG', 'FISH'];
const CLUED = ['CAT/It purrs', 'DOG/It barks', 'FISH/It swims'];
const GROUPED = ['CAT//Pets', 'DOG//Pets', 'PEAR//Fruit', 'PLUM//Fruit'];

describe('bare words', () => {
  it.each([
    ['a title that stands apart', 'Mrs Lee’s little list\n\ncat\ndog\nfish'],
    ['a title that says what it is', 'Week 3 spellings\ncat\ndog\nfish'],
    [
      'a sheet with instructions',
      'Name: ________\nLearn these by Friday.\n1. cat\n2. dog\n3. fish',
    ],
    ['a sheet in columns', '1. cat     3. fish\n2. dog'],
    ['numbers with no dots', '1 cat\n2 dog\n3 fish'],
    ['numbers with no spaces', '1.cat\n2.dog\n3.fish'],
    ['lettered items', 'a) cat\nb) dog\nc) fish'],
    ['a Markdown list', '# Pets\n\nSome *nice* ones.\n\n- [ ] **cat**\n* `dog`\n+ [fish](f.html)'],
    ['an underlined title', 'Pets\n====\ncat\ndog\nfish'],
    ['comments', '# mine\ncat\n// later\ndog\nfish'],
    ['one column with a heading', 'Word\ncat\ndog\nfish'],
    ['one quoted column', '"cat"\n"dog"\n"fish"'],
    ['trailing commas', 'cat,\ndog,\nfish'],
    ['semicolons on one line', 'cat; dog; fish'],
    ['row labels', 'A1,cat\nA2,dog\nA3,fish'],
    ['counts under a heading in any language', 'Szám,Állat\n1,cat\n2,dog\n3,fish'],
    ['a dictionary with notes on grammar', '3\ncat/S\tpo:noun\ndog/12,7 st:dog\nfish'],
    ['JSON under one key', '{"words": ["cat", "dog", "fish"]}'],
    ['a code block', 'Here you are:\n```json\n[\n"cat", "dog", "fish"\n]\n```'],
    ['JSON under a comment', '// mine\r\n["cat", "dog", "fish"]'],
    ['a column that never changes', 'cat,done\ndog,done\nfish,done'],
    ['a stray note among numbers', 'n/a;1;cat\n2;1;dog\n3;2;fish'],
    ['JSON counts', '{"cat": 1, "dog": 1, "fish": 2}'],
    ['JSON Lines', '{"word":"cat"}\n{"word":"dog"}\n{"word":"fish"}'],
  ])('reads %s', async (_, text) => {
    expect((await read(text)).found).toEqual(PETS);
  });
});

describe('clues', () => {
  it.each([
    ['dashes', '1. cat - It purrs\n2. dog – It barks\n3. fish — It swims'],
    ['asterisks', 'cat*It purrs\ndog*It barks\nfish*It swims'],
    ['equals signs', 'cat = It purrs\ndog = It barks\nfish = It swims'],
    ['brackets', 'cat (It purrs)\ndog (It barks)\nfish (It swims)'],
    ['gaps', 'cat    It purrs\ndog    It barks\nfish   It swims'],
    ['bold Markdown', '- **cat**: It purrs\n- **dog**: It barks\n- **fish:** It swims'],
    [
      'a Markdown table',
      '# Pets\n| Pet | Does |\n|---|:-:|\n| cat | It purrs |\n| dog | It barks |\n| fish | It swims |',
    ],
    ['a line break in a quoted cell', 'cat,"It\npurrs"\ndog,It barks\n"fish","It swims"'],
    [
      'German headings, clue first',
      'sep=;\nHinweis;Wort\nIt purrs;cat\nIt barks;dog\nIt swims;fish',
    ],
    [
      'a title over the headings',
      'Pets,by Ann\n\n#,Answer,Clue\n1,cat,It purrs\n2,dog,It barks\n3,fish,It swims',
    ],
    ['a title with no headings', 'Our pets\n\ncat\tIt purrs\ndog\tIt barks\nfish\tIt swims'],
    ['a heading over the clues alone', 'pet,clue\ncat,It purrs\ndog,It barks\nfish,It swims'],
    ['a JSON object', '{"cat": "It purrs", "dog": "It barks", "fish": "It swims"}'],
    ['JSON rows', '[["cat", "It purrs"], ["dog", "It barks"], ["fish", "It swims"]]'],
    [
      'JSON details',
      '{"cat": {"hint": "It purrs"}, "dog": {"hint": "It barks"}, "fish": {"hint": "It swims"}}',
    ],
    [
      'the older KHangMan format',
      '<kvtml><e><o>cat</o><t>It purrs</t></e><e><o l="en">dog</o><t>It barks</t></e><e><o>fish</o><t>It&#32;swims</t></e></kvtml>',
    ],
  ])('reads %s', async (_, text) => {
    expect((await read(text)).found).toEqual(CLUED);
  });

  it('finds the answer after its question', async () => {
    const { found } = await read('Which pet purrs?,cat\nWhich pet barks?,dog');
    expect(found).toEqual(['CAT/Which pet purrs?', 'DOG/Which pet barks?']);
  });

  it('keeps a clue whole despite its own punctuation', async () => {
    const { found } = await read(
      'word,clue\ncat,soft, warm, sleepy\ndog,"Woof" it says\nfish,"a ""wet"" pet"',
    );
    expect(found).toEqual(['CAT/soft, warm, sleepy', 'DOG/"Woof" it says', 'FISH/a "wet" pet']);
  });

  it('loses no rows to a quote that never closes', async () => {
    const { found } = await read('cat,"It purrs\ndog,It barks\nfish,It swims');
    expect(found.slice(1)).toEqual(CLUED.slice(1));
  });

  it('allows only some words to have one', async () => {
    expect((await read('cat: It purrs\ndog\nfish')).found).toEqual([CLUED[0], 'DOG', 'FISH']);
  });

  it('takes an opening emoji as the picture', async () => {
    const { entries } = await read('cat: 🐈‍⬛ It purrs\ndog: 🐕');
    expect(entries).toEqual([
      { word: 'CAT', picture: '🐈‍⬛', clue: 'It purrs' },
      { word: 'DOG', picture: '🐕' },
    ]);
  });

  it('leaves markup as text', async () => {
    expect((await read('<b>x</b>: <i>y</i>')).found).toEqual(['<B>X</B>/<i>y</i>']);
  });
});

describe('categories', () => {
  it.each([
    ['Markdown headings', '# Words\n## Pets\n- cat\n- dog\n## Fruit\n- pear\n- plum'],
    ['headings with colons', 'Pets:\ncat\ndog\nFruit:\npear\nplum'],
    ['headings over numbers', 'Pets\n1. cat\n2. dog\nFruit\n1. pear\n2. plum'],
    ['a column that repeats', 'Pets,cat\nPets,dog\nFruit,pear\nFruit,plum'],
    ['a column each', 'Pets,Fruit\ncat,pear\ndog,plum'],
    ['JSON groups', '{"Pets": ["cat", "dog"], "Fruit": ["pear", "plum"]}'],
    [
      'named JSON groups',
      '[{"name": "Pets", "words": ["cat", "dog"]}, {"category": "Fruit", "words": ["pear", "plum"]}]',
    ],
  ])('reads %s', async (_, text) => {
    expect((await read(text)).found).toEqual(GROUPED);
  });

  it('reads a line for each', async () => {
    const { found } = await read('Pets: cat, dog, fish\nFruit: pear, plum, quince');
    expect(found).toEqual(expect.arrayContaining(GROUPED));
  });

  it('reads a sheet for each', async () => {
    const sheets = [
      { name: 'Pets', cells: [['cat'], ['dog']] },
      { name: 'Notes', cells: [['Made by Ann']] },
      { name: 'Fruit', cells: [['pear'], ['plum']] },
    ];
    expect((await read({ sheets })).found).toEqual(GROUPED);
  });

  it('reads KHangMan lessons', async () => {
    const entries =
      '<entries><entry id="0"><translation id="0"><text>cat</text></translation></entry></entries>';
    const lessons = '<lessons><container><name>Pets</name><entry id="0"/></container></lessons>';
    expect((await read(`<kvtml version="2.0">${entries}${lessons}</kvtml>`)).found).toEqual([
      'CAT//Pets',
    ]);
  });
});

describe('a plain list', () => {
  it.each([
    'Star Wars: A New Hope\nToy Story\nFinding Nemo\nUp',
    'Star Wars: A New Hope\nMission: Impossible\nToy Story',
    '101 Dalmatians\n12 Angry Men\n3 Idiots\nA. A. Milne',
    'ice cream\nhot dog\npie\nfish and chips',
    'ice cream\n\npie\ncake\nbun',
    'WORD\nNAME\nANSWER',
    'AC/DC\nR2-D2\n20,000 Leagues',
  ])('stays as it is, with nothing to explain: %j', async (text) => {
    const { found, report } = await read(text);
    expect(found.sort()).toEqual(text.toUpperCase().split(/\n+/).sort());
    expect([...report.assumptions, ...report.skipped]).toEqual([]);
  });

  it.each([
    'Easy come, easy go\nNo pain, no gain\nOnce bitten, twice shy',
    'Ready, steady, go!\nHello, world\nLights, camera, action!',
    'Look before you leap',
  ])('stays whole, but says so, when it might be something else: %j', async (text) => {
    const { found, report } = await read(text);
    expect(found).toEqual(text.toUpperCase().split('\n').sort());
    expect(worded(report.assumptions)).toEqual(['Each line was taken as one phrase.']);
  });

  it('is put in alphabetical order', async () => {
    expect((await read('zoo\nété\nfée\neau')).found).toEqual(['EAU', 'ÉTÉ', 'FÉE', 'ZOO']);
  });
});

describe('what is left out', () => {
  it('is reported with its line and reason', async () => {
    const { found, report } = await read(`${'a'.repeat(60)}\n\n${'b'.repeat(61)}\n42\nca\u0007t`);
    expect(found).toEqual(['A'.repeat(60)]);
    expect(report.skipped.map(({ line, reason }) => [line, t.text(reason)])).toEqual([
      [3, 'It is longer than 60 characters.'],
      [4, 'It has no letters to guess.'],
      [5, 'It has characters that cannot be read.'],
    ]);
  });

  it('counts a repeat as a loss only when it says something different', async () => {
    const { found, report } = await read('cat\ncat: It purrs\nCat: It naps');
    expect(found).toEqual(['CAT/It purrs']);
    expect(report.leftOut.map(({ line }) => line)).toEqual([3]);
    expect(t.text(report.repeatsNotice)).toContain('1 repeat of CAT');
  });

  it.each([
    ['["cat", "dog"', /JSON/],
    ['<kvtml><e><o>cat</o></e><e><o>do', /damaged/],
    ['Word,Clue', /no words/],
    ['a\n'.repeat(2_000_001), /1,000,000 entries/],
    ['<!DOCTYPE html><p>cat', /paste/],
    [Array.from({ length: 81 }, (_, n) => String.fromCodePoint(0x4e00 + n)).join('\n'), /81 keys/],
  ])('can be the whole file: %#', async (text, problem) => {
    expect((await read(text)).problem).toMatch(problem);
  });

  it('is the whole file beyond a million entries', async () => {
    const text = Array.from({ length: 1_000_001 }, (_, n) => `w${n}`).join('\n');
    expect((await read(text)).problem).toContain('1,000,000 entries');
  });
});

describe('corrections', () => {
  it('override each guess', async () => {
    const text = 'cat,gato\ndog,perro';
    expect((await read(text)).found).toEqual(['CAT/gato', 'DOG/perro']);
    expect((await read(text, { wordColumn: 1 })).found).toEqual(['GATO/cat', 'PERRO/dog']);
    expect((await read(text, { header: true, wordColumn: 0, clueColumn: null })).found).toEqual([
      'DOG',
    ]);
    expect((await read(text, { separator: 'none' })).found).toEqual(['CAT,GATO', 'DOG,PERRO']);
    expect((await read(text, { wordColumn: 'all' })).found).toHaveLength(4);
  });
});

import { describe, expect, it } from 'vitest';
import { UNKNOWN_LANGUAGE } from '../languages/table';
import { t, worded } from '../testing';
import { withUse, type Corrections } from './corrections';
import { sourceInText } from './formats/recognise';
import { previewOf } from './preview';
import { readList } from './read-list';
import { Report } from './report';
import { linesOf, rowOf, type Source } from './source';

/** Entries come back as `WORD/clue/category`. */
async function read(content: string | Source, corrections: Corrections = {}, affixes?: string) {
  const report = new Report();
  const source =
    typeof content === 'string'
      ? await sourceInText(content, report, affixes)
      : { ok: true, value: content };
  const reading = source.ok ? readList(source.value, corrections, 'en', report) : undefined;
  const list = reading?.list ?? source;
  const entries = list.ok ? list.value.entries : [];
  return {
    entries,
    found: entries.map(({ word, clue, category }) =>
      [word, clue, category].join('/').replace(/\/+$/, ''),
    ),
    problem: list.ok ? undefined : t.text(list.problem),
    report,
    preview: reading && previewOf(reading, report),
  };
}

const sheet = (name: string, ...rows: string[][]) => ({
  name,
  rows: rows.map((cells, at) => rowOf(at + 1, cells)),
});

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
    ['numbers with no spaces', '1.cat\n2.dog\n3.fish'],
    ['lettered items', 'a) cat\nb) dog\nc) fish'],
    ['a Markdown list', '# Pets\n\nSome *nice* ones.\n\n- [ ] **cat**\n* `dog`\n+ [fish](f.html)'],
    ['an underlined title', 'Pets\n====\ncat\ndog\nfish'],
    ['comments', '# mine\ncat\n// later\ndog\nfish'],
    ['one column with a heading', 'Word\ncat\ndog\nfish'],
    ['one quoted column', '"cat"\n"dog"\n"fish"'],
    ['trailing commas', 'cat,\ndog,\nfish'],
    ['semicolons on one line', 'cat; dog; fish'],
    ['counts under a heading in any language', 'Szám,Állat\n1,cat\n2,dog\n3,fish'],
    ['a dictionary with notes on grammar', '3\ncat/S\tpo:noun\ndog/12,7 st:dog\nfish'],
    ['JSON under one key', '{"words": ["cat", "dog", "fish"]}'],
    ['a code block', 'Here you are:\n```json\n[\n"cat", "dog", "fish"\n]\n```'],
    ['JSON under a comment', '// mine\r\n["cat", "dog", "fish"]'],
    ['a stray note among numbers', 'n/a;1;cat\n2;1;dog\n3;2;fish'],
    ['JSON counts', '{"cat": 1, "dog": 1, "fish": 2}'],
    [
      'a web page',
      '<!DOCTYPE html><nav>Home</nav><h1>Pets</h1><p>cat<br>dog<br>fish<script>owl</script>',
    ],
    [
      'a table that only lays out a page',
      '<table><tr><td>Oak School<td><ul><li>cat<li>dog<li>fish</ul></table>',
    ],
    ['numbered cells', '<table><tr><td>1. cat<td>3. fish<tr><td>2. dog<td></table>'],
    ['YAML', '---\nwords:\n  - cat\n  - dog\n  - "fish"'],
    [
      'lines to copy each word onto',
      'Name: ______\ncat ______ ______\ndog ______ ______\nfish ______ ______',
    ],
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

    [
      'YAML details',
      '- word: cat\n  clue: It purrs\n- word: dog\n  clue: It barks\n- word: fish\n  clue: It swims',
    ],
    [
      'an Anki deck',
      '#separator:semicolon\n#html:true\n#guid column:1\nq1;<b>cat</b>[sound:c.mp3];It<br>purrs\nq2;dog;"It&nbsp;barks"\nq3;fish;It swims',
    ],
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

  it('reads a space after each comma under a title', async () => {
    const text =
      'Pets\n\nWord, Clue\ncat, It purrs and naps all day long\ndog, It barks.\nfish, It swims';
    expect((await read(text)).found).toEqual([
      'CAT/It purrs and naps all day long',
      'DOG/It barks.',
      CLUED[2],
    ]);
  });

  it('finds the answer after its question', async () => {
    const { found } = await read('Which pet purrs?,cat\nWhich pet barks?,dog');
    expect(found).toEqual(['CAT/Which pet purrs?', 'DOG/Which pet barks?']);
  });

  it('does not take the word "answer" for a header', async () => {
    expect(
      (await read('Word,Example sentence\nisland,We sailed there.\nanswer,Answer the question.'))
        .found,
    ).toHaveLength(2);
  });

  it('keeps the quotes in a clue', async () => {
    const { found } = await read('word,clue\ndog,"Woof" it says\nfish,"a ""wet"" pet"');
    expect(found).toEqual(['DOG/"Woof" it says', 'FISH/a "wet" pet']);
  });

  it.each([
    ['cat,It purrs, softly\ndog,It barks, too\nfish,It swims', ''],
    ['cat, It purrs, softly\ndog, It barks\nfish, It swims', ''],
    ['word,clue,category\ncat,It purrs, softly,Pets\ndog,It barks,Pets', '/Pets'],
  ])('keeps a comma that was typed in a clue without quotes: %j', async (text, category) => {
    expect((await read(text)).found[0]).toBe(`CAT/It purrs, softly${category}`);
  });

  it('keeps a clue that is a sentence with two commas', async () => {
    const text =
      'cat: It purrs\ngale: A wind that turns and, they say, takes your hat\ndog: It barks\nfish: It swims';
    expect((await read(text)).found).toEqual([
      CLUED[0],
      'GALE/A wind that turns and, they say, takes your hat',
      ...CLUED.slice(1),
    ]);
  });

  it('takes two more words from the line after a list', async () => {
    const text =
      'Dear parents,\n\n1. cat\n2. dog\n3. fish\n\nChallenge words: rhythm, island\n\nThank you.';
    expect((await read(text)).entries.map(({ word }) => word)).toEqual([
      ...PETS,
      'RHYTHM',
      'ISLAND',
    ]);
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
      { word: 'CAT', written: 'cat', picture: '🐈‍⬛', clue: 'It purrs' },
      { word: 'DOG', written: 'dog', picture: '🐕' },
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
    const parts = [sheet('Pets', ['cat'], ['dog']), sheet('Fruit', ['pear'], ['plum'])];
    expect((await read({ parts })).found).toEqual(GROUPED);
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
    'ice cream\nhot dog\npie\nfish and chips',
    'ice cream\n\npie\ncake\nbun',
    'WORD\nNAME\nANSWER',
  ])('stays as it is, with nothing to explain: %j', async (text) => {
    const { found, report } = await read(text);
    expect(found).toEqual(text.toUpperCase().split(/\n+/));
    expect([...report.assumptions, ...report.skipped]).toEqual([]);
  });

  it.each([
    'Easy come, easy go\nNo pain, no gain\nOnce bitten, twice shy',
    'Ready, steady, go!\nHello, world\nLights, camera, action!',
    'Look before you leap',
    '101 Dalmatians\n12 Angry Men\n3 Idiots\nA. A. Milne',
    'AC/DC\nR2-D2\n20,000 Leagues',
    'b r i d g e\ncat\ndog',
    '1 cat\n2 dog\n3 fish',
    'candle 1\ncat\ndog',
    'candle#\ncat\ndog',
    'bridgecandlefeatherharbor\ncat\ndog',
    'apple яблоко\ncat\ndog',
  ])('stays whole, but says so, when it might be something else: %j', async (text) => {
    const { found, report } = await read(text);
    expect(found).toEqual(text.toUpperCase().split('\n'));
    expect(worded(report.assumptions)).toEqual([
      `“${text.split('\n')[0]}” looks unusual for a word.`,
    ]);
  });

  it('keeps its order', async () => {
    expect((await read('zoo\nété\nfée\neau')).found).toEqual(['ZOO', 'ÉTÉ', 'FÉE', 'EAU']);
  });
});

describe('what teachers write around the words', () => {
  it.each([
    'Lernwörter\ncat\ndog\nfish',
    'Palabras de la semana\ncat\ndog\nfish',
    'Słówka na ten tydzień\ncat\ndog\nfish',
    'كلمات الأسبوع\ncat\ndog\nfish',
    'cat\ndog\nChallenge\nfish',
    'cat\ndog\nfish\nCordiali saluti\nAnna',
    'cat\ndog\nfish\nЗ повагою\nОлена',
    'cat*\ndog¹\nfish (n.)',
    '۱) cat  ۳) fish\n۲) dog',
  ])('is left out, and shown: %j', async (text) => {
    const { entries, preview } = await read(text);
    expect([entries.map(({ word }) => word), preview.plain]).toEqual([PETS, false]);
  });

  it('is still a word among its like', async () => {
    expect((await read('bonus\nchallenge\nwords\ncat')).found).toHaveLength(4);
  });
});

describe('the teacher’s order', () => {
  it.each([
    ['numbers that run down', '1. cat\t3. fish\n2. dog\t4. owl'],
    ['numbers that run across', '<table><tr><td>1. cat<td>2. dog<tr><td>3. fish<td>4. owl</table>'],
    [
      'columns that each count from one',
      '<table><tr><td>1. cat<td>1. fish<tr><td>2. dog<td>2. owl</table>',
    ],
    ['columns with headings', 'Week 1,Week 2\ncat,fish\ndog,owl'],
  ])('follows %s', async (_, text) => {
    expect((await read(text)).entries.map(({ word }) => word)).toEqual([...PETS, 'OWL']);
  });
});

it.each([
  ['accident(ally)', ['accident', 'accidentally']],
  ['busy/business', ['busy', 'business']],
  ['woman/women', ['woman', 'women']],
  ['eight / eighth', ['eight', 'eighth']],
  ['colour/color', ['colour/color']],
  ['centre/center', ['centre/center']],
  ['km/h', ['km/h']],
  ['essen\nEssen', ['essen', 'Essen']],
])('takes %j as %j', async (text, words) => {
  expect((await read(`${text}\ncat\ndog`)).entries.map(({ written }) => written)).toEqual([
    ...words,
    'cat',
    'dog',
  ]);
});

it('ticks every line when the guesses are off', async () => {
  const source = { parts: [{ lines: linesOf('Week 3 spellings\n1. cat\n2. dog') }] };
  const { list } = readList(source, {}, 'en', new Report(), { guesses: false });
  expect(list.value.entries.map(({ word }) => word)).toEqual(['WEEK 3 SPELLINGS', 'CAT', 'DOG']);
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
    const { found, report } = await read('cat\ncat: It purrs\ncat: It naps');
    expect(found).toEqual(['CAT/It purrs']);
    expect(report.leftOut.map(({ line }) => line)).toEqual([3]);
    expect(t.text(report.repeatsNotice)).toContain('1 repeat of CAT');
  });

  it.each([
    ['["cat", "dog"', /JSON/],
    ['<kvtml><e><o>cat</o></e><e><o>do', /damaged/],
    ['Word,Clue', /no words/],
    ['a\n'.repeat(2_000_001), /1,000,000 entries/],
    ['<?xml version="1.0"?><pets>cat</pets>', /paste/],
    ['x'.repeat(19_000_000), /Line 1: It is longer than 60/],
    [`${'['.repeat(50_000)}"cat"${']'.repeat(50_000)}`, /nested more than 12/],
    [Array.from({ length: 81 }, (_, n) => String.fromCodePoint(0x4e00 + n)).join('\n'), /80 keys/],
  ])('can be the whole file: %#', async (text, problem) => {
    expect((await read(text)).problem).toMatch(problem);
  });

  it('is the whole file beyond a million entries', async () => {
    const wordFor = (n: number) => `w${n}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]);
    const text = Array.from({ length: 1_000_001 }, (_, n) => wordFor(n)).join('\n');
    expect((await read(text)).problem).toContain('1,000,000 entries');
  });
});

describe('a list inside a letter', () => {
  const WORDS = ['ANSWER', 'ISLAND', 'KNIGHT', 'LAMB'];

  it.each([
    'Hi all,\nThis week we have silent letters.\nanswer\nisland\nknight\nlamb\nThe test is on Friday.\nThanks,\nMrs Lee',
    'From: lee@oak.example\nSubject: Spellings\n\nGood morning\n\nPlease learn these words:\n\n• answer\n• island\n• knight\n• lamb\n\nBest wishes\nMrs Lee',
    'Dear parents,\n\nThis week’s words are: answer, island, knight and lamb.\n\nKind regards,\nAnna',
    'Dear parents,\n\nI hope that you had a good weekend and that the children\nhave enjoyed the snow. Here are the words\nfor this week.\n\nanswer, island,\nknight, lamb\n\nThank you!\n\nMrs Lee\nYear 3 teacher\nOak Primary School\nTel 0123 456',
    'Liebe Eltern,\n\nhier sind die Lernwörter für diese Woche.\n\nanswer\nisland\nknight\nlamb\n\nViele Grüße\nFrau Müller',
    'Chers parents,\n\nVoici les mots de la semaine :\n- answer\n- island\n- knight\n- lamb\n\nMerci de les revoir chaque soir.\nCordialement,\nMme Roy',
    'Шановні батьки!\n\nanswer\n\nisland\n\nknight\n\nlamb\n\nПовторюйте ці слова щодня.\n\nЗ повагою,\n\nОлена',
    '保護者の皆様へ。\n\nanswer、island、knight、lamb\n\nよろしくお願いします。',
    'Hello.\n\nThank you for last week. The words are: answer, island, knight and lamb. The test is on Friday.',
    'Can you do these?\n\n> Hello families,\n>\n> answer\n> island\n> knight\n> lamb\n>\n> Thanks\n> Ms Green',
    'Word bank: answer, island, knight, lamb\n1. The ______ rode by.\n2. ______ me!\n3. We sailed to an ______.\nWell done!',
    'Week 2 words\nanswer – island – knight – lamb',
    'Homework for Monday 5 May\n\nanswer, island, knight, lamb',
  ])('is all that is taken: %j', async (text) => {
    const { entries, preview } = await read(text);
    expect(entries.map(({ word }) => word)).toEqual(WORDS);
    expect(preview.plain).toBe(false);
  });

  it('may have articles', async () => {
    const { found } = await read(
      'Liebe Eltern,\ndie Lernwörter:\nder Fuß, die Straße, groß, der Bär\nViele Grüße\nFrau Müller',
    );
    expect(found).toEqual(['DER FUß', 'DIE STRAßE', 'GROß', 'DER BÄR']);
  });

  it.each(['Spellings\ncat\ndog\nThanks\nMrs Patel', 'Week 4\nknee\nknock\nPE kit Friday'])(
    'is shown first when its ends are in doubt: %j',
    async (text) => {
      expect((await read(text)).preview.plain).toBe(false);
    },
  );

  it('keeps each group’s words, and the clues that are sentences', async () => {
    const { found } = await read(
      'Hello,\n\nGroup 1:\ncat: It purrs.\ndog: It barks.\nhen: It clucks.\n\nGroup 2:\nowl\nbee\n\nThank you.',
    );
    expect(found).toEqual([
      'CAT/It purrs./Group 1',
      'DOG/It barks./Group 1',
      'HEN/It clucks./Group 1',
      'OWL//Group 2',
      'BEE//Group 2',
    ]);
  });

  it.each([
    'Look before you leap.\nHaste makes waste.\nTime flies.',
    'Up\nJaws\nFrozen\nWho Framed Roger Rabbit?\nShrek\nThe Lord of the Rings',
  ])('is not looked for among sayings and titles: %j', async (text) => {
    expect((await read(text)).found).toHaveLength(text.split('\n').length);
  });
});

describe('a spelling dictionary', () => {
  it.each([
    ['4\ncat/S\nkat/X\ndarn/S!\ndog', 'FORBIDDENWORD X\nNOSUGGEST !'],
    ['4\ncat/SsAX\nkat/XA\ndarn/Ss!!\ndog', 'FLAG long\nFORBIDDENWORD XA\nNOSUGGEST !!'],
    ['4\ncat/12\nkat/1\ndarn/12,2\ndog', 'FLAG num\nFORBIDDENWORD 1\nNOSUGGEST 2'],
    ['4\ncat/1\nkat/2\ndarn/3\ndog', 'AF 3\nAF S\nAF X\nAF S!\nFORBIDDENWORD X\nNOSUGGEST !'],
  ])('loses the entries that its flags mark as unfit: %j', async (text, affixes) => {
    const { found, preview } = await read(text, {}, affixes);
    expect(found).toEqual(['CAT', 'DOG']);
    expect(JSON.stringify(preview)).not.toContain('darn');
  });

  it('comes with a warning when it has no .aff file', async () => {
    expect(t.text((await read('2\ncat/S\nkat/X')).preview.warning)).toContain('.aff');
  });
});

describe('the language', () => {
  it.each([
    ['cat\ndog', 'en'],
    ['cat\ndog\nhen\ncafé', 'en'],
    ['été\nforêt\nchat', 'fr'],
    ['niño\nárbol', 'es'],
    ['Käse\nFußball', 'de'],
    ['żółw\ngęś', 'pl'],
    ['balık\nkedi', 'tr'],
    ['ёжик\nкот', 'ru'],
    ['γάτα', 'el'],
    ['猫\n犬', UNKNOWN_LANGUAGE],
  ])('of %j is %s, or else that is the first choice in a question', async (text, language) => {
    const { list } = readList({ parts: [{ lines: linesOf(text) }] }, {}, 'en', new Report());
    expect(list).toMatchObject({ value: { language } });
    const isAsked = /[^\0-\x7F]/.test(text) && language !== UNKNOWN_LANGUAGE;
    expect((await read(text)).preview.language).toBe(isAsked ? undefined : language);
  });

  it('decides the capitals', async () => {
    expect((await read('kedi', { language: 'tr' })).found).toEqual(['KEDİ']);
  });
});

describe('corrections', () => {
  const tick = (from: number, to: number, isOn: boolean, table = 0) => ({ table, from, to, isOn });
  const using = (...uses) => ({ columns: [{ table: 0, uses }] });

  it('override each guess', async () => {
    const text = 'cat,gato\ndog,perro';
    expect((await read(text)).found).toEqual(['CAT/gato', 'DOG/perro']);
    expect((await read(text, using('clue', 'word'))).found).toEqual(['GATO/cat', 'PERRO/dog']);
    expect(
      (await read(text, { ...using('word', null), ticks: [tick(0, 0, false)] })).found,
    ).toEqual(['DOG']);
    expect((await read(text, { separator: 'none' })).found).toEqual(['CAT,GATO', 'DOG,PERRO']);
    expect((await read(text, using('word', 'word'))).found).toHaveLength(4);
  });

  it('take back a title, a header or a sentence', async () => {
    const text =
      'Ice cream day\n\nWord,Clue\ncat,It purrs\ndog,It barks\nhen,It clucks\nSee you soon.';
    const ticks = [0, 1, 5].map((row) => tick(row, row, true));
    expect((await read(text)).found).toHaveLength(3);
    expect((await read(text, { ticks })).found).toEqual(
      expect.arrayContaining(['ICE CREAM DAY', 'WORD/Clue', 'SEE YOU SOON.']),
    );
  });

  it('tick a section without its heading, which then names a category', async () => {
    const text = '## Pets\n- cat\n- dog\n- hen\n## Sayings\n- Look before you leap';
    const { found, preview } = await read(text);
    expect(found).toEqual(['CAT', 'DOG', 'HEN']);
    const { index, sectionEnd } = preview.tables[0].rows[4];
    expect((await read(text, { ticks: [tick(index, sectionEnd, true)] })).found.slice(2)).toEqual([
      'HEN//Pets',
      'LOOK BEFORE YOU LEAP//Sayings',
    ]);
  });

  it('bring in a hidden sheet', async () => {
    const parts = [sheet('Sheet1', ['cat']), { ...sheet('Sheet2', ['dog']), isHidden: true }];
    expect((await read({ parts })).found).toEqual(['CAT']);
    expect((await read({ parts }, { ticks: [tick(0, 1, true, 1)] })).found).toEqual(['CAT', 'DOG']);
  });

  it('mend a word, and say what is still wrong with it', async () => {
    const edit = (text: string) => ({ edits: [{ table: 0, row: 1, column: 0, text }] });
    expect((await read('cat\ndgo', edit('dog'))).found).toEqual(['CAT', 'DOG']);
    const { preview } = await read('cat\ndgo', edit('42'));
    expect(t.text(preview.tables[0].rows[1].fault)).toBe('It has no letters to guess.');
  });

  it.each([
    [['word', 'clue'], 1, 'word', ['clue', 'word']],
    [['word', 'clue'], 0, 'clue', ['clue', 'word']],
    [['word', 'clue'], 1, 'clue', ['word', null]],
    [['word', 'clue'], 0, 'word', ['word', 'clue']],
    [['word', null], 0, 'category', ['category', 'word']],
    [['word', 'word', 'word'], 1, 'word', ['word', null, 'word']],
    [['word', 'word'], 1, 'clue', ['word', 'clue']],
  ])('turn the columns %j, by a click on %i as %s, into %j', (uses, column, use, after) => {
    expect(withUse(uses, column, use)).toEqual(after);
  });
});

it('previews the start of a long list, and any later line that was left out', async () => {
  const lines = Array.from({ length: 50_000 }, (_, n) => (n === 40_000 ? '1995' : `w${n}`));
  const [{ rows, size }] = (await read(lines.join('\n'))).preview.tables;
  expect([size, rows.length, rows.at(-1).cells]).toEqual([50_000, 5001, ['1995']]);
});

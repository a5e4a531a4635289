import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { valueOf } from '../../shared/testing';
import { keepList, TestHome } from './test-home';

const WORDS = ['badger', 'lantern', 'pencil', 'rabbit', 'window', 'garden'];
const eachWith = (lines, ending = '') =>
  WORDS.flatMap((word, at) => [word + ending, lines[at % lines.length]]).join('\n');
const NAMES = 'Spellings week 4\n\nbeautiful\nTuesday\nenough\nJanuary\nthought\nNew York\nminute';

function family() {
  const lists = new TestHome().start();
  const open = async (text) => valueOf(await lists.importer.open({ name: 'Sheet', text }));
  const keep = (name) => keepList(lists, { name });
  /** Unticks one line, takes the offer and keeps the list. */
  const teach = async (text, from = 1) => {
    await open(text);
    const ticks = [{ table: 0, from, to: from, isOn: false }];
    const { offer } = valueOf(await lists.importer.reread({ ticks }, 'ticks'));
    valueOf(await lists.importer.reread({ ticks, lessons: [offer.lesson] }));
    return keep('Week 1');
  };
  return { lists, open, keep, teach };
}

const leftOutBy = ({ tables: [{ rows }] }) =>
  rows.filter(({ taught }) => taught === false).map(({ cells }) => cells[0]);

describe('a remembered lesson', () => {
  it('takes only the text of identical lines, and only in their layout', async () => {
    const { open, teach } = family();
    await teach(eachWith(['Teacher initials']));
    expect((await open(NAMES)).corrections).toEqual({});
    const next = await open(eachWith(['Teacher initials', 'New York', 'Teacher initials'], 's'));
    expect(leftOutBy(next)).toEqual(Array(4).fill('Teacher initials'));
  });

  it('never goes by a capital alone', async () => {
    const { open, teach } = family();
    await teach(`Spellings week 1\n\n${eachWith(['Red', 'Blue', 'Pink'])}`, 2);
    expect(leftOutBy(await open(NAMES))).toEqual([]);
  });

  it('names the list that was corrected, whatever was accepted since', async () => {
    const { lists, open, keep, teach } = family();
    const first = await teach(eachWith(['Teacher initials']));
    const nameFor = async (ending) =>
      (await open(eachWith(['Teacher initials'], ending))).corrections.recalled?.name;
    await open(eachWith(['Parent signs'], 'y'));
    await keep('Unchanged');
    expect(await nameFor('s')).toBe('Week 1');
    await keep('Week 2');
    expect(await nameFor('ed')).toBe('Week 1');
    valueOf(await lists.library.remove(first.id));
    await lists.library.erase(first.id);
    expect(await nameFor('ing')).toBe('Week 1');
    valueOf(await lists.importer.reread({}));
    await keep('Undone');
    expect(await nameFor('er')).toBeUndefined();
  });
});

it.each([
  ['badger LSCWC\nlantern LSCWC\npencil LSCWC', false],
  ['to run\nto jump\nto swim', false],
  ['ice cream\nice lolly\nhot dog', true],
])(
  'shows lines that all have one word at an end, and keeps them whole: %j',
  async (text, plain) => {
    const preview = await family().open(text);
    expect(preview.plain).toBe(plain);
    expect(preview.tables[0].rows.map(({ cells }) => cells[0])).toEqual(text.split('\n'));
  },
);

describe('a document’s own language', () => {
  const zip = (parts) =>
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
  const run = (word, tag) =>
    `<w:p><w:r><w:rPr><w:lang w:val="${tag}"/></w:rPr><w:t>${word}</w:t></w:r></w:p>`;
  const FILES = {
    html: (tag) => strToU8(`<html lang="${tag}"><p>huis<p>fiets<p lang="fr">vin</html>`),
    rtf: (_, number) =>
      strToU8(String.raw`{\rtf1\deflang1036 {\lang${number} huis\par fiets\par}vin\par}`),
    docx: (tag) =>
      zip({ 'word/document.xml': `<w:body>${run('vin', 'fr-FR')}${run('fiets', tag)}</w:body>` }),
    'docx default': (tag) =>
      zip({
        'word/styles.xml': `<w:docDefaults><w:rPr><w:lang w:val="${tag}"/></w:rPr></w:docDefaults>`,
        'word/document.xml': `<w:body>${run('vin', 'fr-FR')}<w:p><w:r><w:t>fiets</w:t></w:r></w:p></w:body>`,
      }),
    odt: (tag) =>
      zip({
        'styles.xml': `<style:style style:name="P1"><style:text-properties fo:language="${tag.slice(0, 2)}"/></style:style>`,
        'content.xml': '<office:text><text:p text:style-name="P1">fiets</text:p></office:text>',
      }),
    pdf: (tag) =>
      strToU8(`%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/Lang(${tag})>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 35>> stream
BT /F 12 Tf 50 100 Td (fiets) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`),
  };

  it.each(Object.keys(FILES))('is proposed only if it fits the letters: %s', async (name) => {
    const { importer } = new TestHome().start();
    const languageOf = async (...stated) =>
      valueOf(await importer.open({ name, bytes: FILES[name](...stated) })).language;
    expect(await languageOf('nl-BE', 2067)).toBe('nl');
    expect(await languageOf('ru-RU', 1049)).toBe('en');
    importer.cancel();
  });
});

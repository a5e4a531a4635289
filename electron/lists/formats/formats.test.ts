import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { valueOf } from '../../../shared/testing';
import { readContent } from '../read-content';

async function read(file: string | Uint8Array) {
  const bytes = typeof file === 'string' ? Buffer.from(file, 'latin1') : file;
  const { list, report, tables, encoding } = valueOf(await readContent({ bytes }, {}, 'en'));
  return {
    found: valueOf(list).entries.map(({ word, written = word, clue, category }) =>
      [written, clue, category].filter(Boolean).join('/'),
    ),
    hidden: report.leftOut
      .filter(({ reason }) => reason.id === 'skipped.hidden')
      .map(({ text }) => text),
    styles: tables.flatMap(({ rows }) => rows.map(({ style }) => style)),
    encoding,
  };
}

const zipped = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));

describe('a Word file', () => {
  const run = (text: string, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (...inside: string[]) => `<w:p>${inside.join('')}</w:p>`;
  const word = (body: string[], styles = '') =>
    read(
      zipped({
        'word/document.xml': `<w:document><w:body>${body.join('')}</w:body></w:document>`,
        'word/styles.xml': `<w:styles>${styles}</w:styles>`,
      }),
    );

  it('reports what a style hides and what was deleted, and heeds a switch that is off', async () => {
    const result = await word(
      [
        paragraph(run('key', '<w:rStyle w:val="Answer"/>')),
        paragraph('<w:del><w:r><w:delText>kat</w:delText></w:r></w:del>', run('cat')),
        paragraph('<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>', run('dog', '<w:strike w:val="0"/>')),
      ],
      '<w:style w:styleId="Answer"><w:rPr><w:vanish/></w:rPr></w:style>',
    );
    expect(result).toMatchObject({ found: ['cat', 'dog'], hidden: ['key', 'kat'] });
  });

  it('keeps a word whole around the anchor of a text box', async () => {
    const box = `<w:r><w:txbxContent>${paragraph(run('owl'))}</w:txbxContent></w:r>`;
    expect((await word([paragraph(run('ca'), box, run('t'))])).found).toEqual(['owl', 'cat']);
  });

  it('gives each line its style', async () => {
    const { styles } = await word([
      paragraph(run('Pets', '<w:b/><w:sz w:val="32"/>')),
      paragraph('<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>', run('cat')),
    ]);
    expect(styles).toEqual(['bold 16pt', 'list0']);
  });
});

describe('a workbook', () => {
  const text = (value: string, style = 0) =>
    `<c t="inlineStr" s="${style}"><is><t>${value}</t></is></c>`;
  const workbook = (rows: string[], { settings = '', columns = '' } = {}) =>
    read(
      zipped({
        'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets><sheet name="Sheet1" r:id="a"/></sheets></workbook>`,
        'xl/_rels/workbook.xml.rels': '<Relationship Id="a" Target="a.xml"/>',
        'xl/styles.xml':
          '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf numFmtId="14"/><xf fontId="1"/></cellXfs></styleSheet>',
        'xl/a.xml': `<worksheet>${columns}${rows.map((row) => `<row>${row}</row>`).join('')}</worksheet>`,
      }),
    );

  it.each([
    ['', 45292],
    ['date1904="1"', 43830],
  ])('shows a date as a date: %s', async (settings, serial) => {
    const rows = [text('Word') + text('Category'), `${text('cat')}<c s="1"><v>${serial}</v></c>`];
    expect((await workbook(rows, { settings })).found).toEqual(['cat/2024-01-01']);
  });

  it('reports a hidden column and a crossed-out cell', async () => {
    const rows = [text('key') + text('cat'), `<c/>${text('kat', 2)}`, `<c/>${text('dog')}`];
    const result = await workbook(rows, { columns: '<col min="1" max="1" hidden="1"/>' });
    expect(result).toMatchObject({ found: ['cat', 'dog'], hidden: ['key', 'kat'] });
  });
});

it.each([
  String.raw`{\rtf1\mac caf\'8e\par}`,
  String.raw`{\rtf1\mac\ansicpg10000{\fonttbl\f0\fcharset77 Helvetica;}\f0 caf\'8e\par}`,
  String.raw`{\rtf1\ansi\ansicpg1251\deff1{\fonttbl{\f0\fcharset204 A;}{\f1\fcharset0 B;}}\f0\plain caf\'e9\par}`,
  String.raw`{\rtf1{\shp{\*\shpinst{\sp{\sn a}{\sv 2}}{\shptxt caf\'e9\par}}{\shprslt copy\par}}}`,
])('reads the rich text %s', async (text) => {
  expect((await read(text)).found).toEqual(['café']);
});

it('reports what a web page hides', async () => {
  const result = await read('<ul><li>cat<li><s>kat</s><li style="display:none">key<li>dog</ul>');
  expect(result).toMatchObject({ found: ['cat', 'dog'], hidden: ['kat', 'key'] });
});

describe('a PDF', () => {
  function pdf(drawing: string, font = '<</Subtype/Type1/BaseFont/Helvetica>>', extras = '') {
    const objects = [
      '<</Type/Catalog/Pages 2 0 R>>',
      '<</Type/Pages/Kids[3 0 R]/Count 1>>',
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F${font}>>>>${extras}>>`,
      `<</Length ${drawing.length}>>stream\n${drawing}\nendstream`,
    ].map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
    return read(`%PDF-1.4\n${objects.join('')}trailer\n<</Root 1 0 R>>\n%%EOF`);
  }

  it('is read in Japanese when it only names its font and its character map', async () => {
    const font = `<</Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/90ms-RKSJ-H/DescendantFonts[<</Subtype/CIDFontType0
    /BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>
    /FontDescriptor<</FontName/HeiseiMin-W3/Flags 6>>>>]>>`;
    const { found } = await pdf(
      'BT /F 12 Tf 80 700 Td <82cb82b1> Tj 0 -20 Td <82a282ca> Tj ET',
      font,
    );
    expect(found).toEqual(['ねこ', 'いぬ']);
  });

  it('has its columns parted by a table’s lines, however tight its cells are', async () => {
    const rows = [
      ['owl', 'It hoots'],
      ['hen', 'Lays eggs'],
      ['cow', 'It moos'],
    ];
    const cells = rows.map(([word, clue]) => `(${word}) Tj 26 0 Td (${clue}) Tj -26 -16 Td`);
    const { found } = await pdf(
      `BT /F 12 Tf 80 700 Td ${cells.join(' ')} ET 104 712 m 104 660 l S`,
    );
    expect(found).toEqual(rows.map((row) => row.join('/')));
  });

  it('keeps a word whole that has a box for each letter', async () => {
    const boxes = [90, 102, 114].map((x) => `${x} 712 m ${x} 676 l S`).join(' ');
    const letters = (word: string) => [...word].map((one) => `(${one}) Tj 12 0 Td`).join(' ');
    const { found } = await pdf(
      `BT /F 12 Tf 80 700 Td ${letters('bean')} -48 -20 Td ${letters('hand')} ET ${boxes}`,
    );
    expect(found).toEqual(['bean', 'hand']);
  });

  const WORDS = 'BT /F 12 Tf 80 700 Td (owl) Tj 0 -20 Td (kat cat) Tj 0 -20 Td (dog) Tj ET ';
  const MARKED_UP =
    '/Annots[<</Subtype/StrikeOut/Rect[80 678 96 690]/QuadPoints[80 690 96 690 80 678 96 678]/C[1 0 0]>>]';

  it.each([
    ['a line', '80 683.5 m 96 683.5 l S', ''],
    ['a thin box, moved', 'q 2 0 0 2 80 683 cm 0 0 8 0.3 re f Q', ''],
    ["a PDF viewer's pen", '', MARKED_UP],
  ])('reports a word that is crossed out by %s', async (_, line, extras) => {
    const result = await pdf(WORDS + line, undefined, extras);
    expect(result).toMatchObject({ found: ['owl', 'cat', 'dog'], hidden: ['kat'] });
  });

  it.each([
    ['an underline', '80 678.5 m 116 678.5 l S'],
    ['ruled paper', '40 683.5 m 550 683.5 l S'],
    ['a highlight', '80 677 36 13 re f'],
  ])('takes no word for crossed out by %s', async (_, line) => {
    expect(await pdf(WORDS + line)).toMatchObject({ found: ['owl', 'kat cat', 'dog'], hidden: [] });
  });
});

it('names the encoding that it used', async () => {
  expect(await read(Buffer.from('\uFEFFcat', 'utf16le').swap16())).toMatchObject({
    found: ['cat'],
    encoding: 'utf-16be',
  });
});

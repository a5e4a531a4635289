import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
// From version 1.9 unpdf needs a newer Node than the 20 that `npm run words` supports.
import { getDocumentProxy } from 'unpdf';
import type { PDFPageProxy } from 'unpdf/pdfjs';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { crossOut, type Stroke } from '../../../shared/reader/formats/crossed-out';
import type { Piece } from '../../../shared/reader/formats/page-lines';
import { sourceInPages } from '../../../shared/reader/formats/pages';
import { inRuledCells } from '../../../shared/reader/formats/ruled-cells';
import type { Source } from '../../../shared/reader/source';
import { PAGE } from '../../../shared/reader/thresholds';
import { tidy } from '../../../shared/words/spelling';
import { CHARACTER_MAPS } from './character-maps';
import { shapesIn, type Drawing, type Point } from './pdf-strokes';
import { languageOfTag } from './stated-language';

// PDF.js lists a page's glyphs only with this, which Electron has and Node 20 lacks.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Reflect.set(
    ArrayBuffer.prototype,
    'transferToFixedLength',
    function (this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
  );
}

class BinaryDataFactory {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    return new Uint8Array(await readFile(join(CHARACTER_MAPS, basename(filename))));
  }
}

/** Nothing is drawn, so no picture or font is made ready. */
const OPTIONS = { verbosity: 0, maxImageSize: 0, disableFontFace: true, BinaryDataFactory };
const ARABIC = /\p{Script=Arabic}+/gu;

function backwards(text: string): string {
  return [...text].reverse().join('');
}

/** PDF.js turns a line round letter by letter, and so also the two letters that one shape holds, as in لا. */
function ligatureMender({ argsArray }: Drawing): (text: string) => string {
  const glyphs = argsArray.flatMap((args): { unicode?: string }[] =>
    Array.isArray(args?.[0]) ? args[0] : [],
  );
  const shapes = glyphs.map((glyph) => glyph?.unicode?.match(ARABIC)?.join('') ?? '');
  const [drawn, mended] = [shapes.join(''), shapes.map(backwards).join('')];
  let end = 0;
  const mend = (word: string): string => {
    const start = drawn.indexOf(word, end);
    return start < 0 ? word : mended.slice(start, (end = start + word.length));
  };
  return (text) => backwards(backwards(text).replace(ARABIC, mend));
}

/** Places are measured along the way that most of the text runs, however the page is turned. */
async function piecesOn(page: PDFPageProxy): Promise<Piece[]> {
  const content = await page.getTextContent({ disableNormalization: true });
  const items = content.items.filter((item) => 'str' in item).filter(({ str }) => str.trim());
  const drawing = await page.getOperatorList();
  const mend = items.some(({ str }) => str.match(ARABIC)) ? ligatureMender(drawing) : String;
  const angles = items.map(
    ({ transform: [a, b], dir }) => Math.atan2(b, a) - (dir === 'ttb' ? Math.PI / 2 : 0),
  );
  const angle = angles.sort((a, b) => a - b)[Math.floor(angles.length / 2)] ?? 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [, foot = 0, , head = 0] = page.view;
  const turned = ([x, y]: Point): Point => [x * cos + y * sin, x * sin - y * cos];
  const pieces = items.map(
    ({ str, transform: [, , c, d, x, y], width, height, dir, fontName }, order) => {
      const [left, top] = turned([x, y]);
      return {
        text: tidy(mend(str)),
        left,
        right: left + (dir === 'ttb' ? height : width),
        top,
        size: Math.hypot(c, d),
        font: fontName.replace(/^.*_/, ''),
        order,
        isAtEdge: angle === 0 && Math.min(y - foot, head - y) < PAGE.margin * (head - foot),
      };
    },
  );
  const strokes = shapesIn(drawing).map(([one, other]): Stroke => {
    const [[x1, y1], [x2, y2]] = [turned(one), turned(other)];
    const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
    return { left, right, top: Math.min(y1, y2), bottom: Math.max(y1, y2) };
  });
  crossOut(pieces, strokes);
  return inRuledCells(pieces, strokes);
}

export async function sourceInPdf(bytes: Uint8Array): Promise<Result<Source>> {
  try {
    // A copy, because PDF.js takes over the memory that it is given.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS);
    const pages: Piece[][] = [];
    for (let page = 1; page <= pdf.numPages; page += 1)
      pages.push(await piecesOn(await pdf.getPage(page)));
    const tag: unknown = Reflect.get((await pdf.getMetadata()).info, 'Language');
    const source = { ...sourceInPages(pages), stated: languageOfTag(String(tag)) };
    return source.parts.length > 0 ? accept(source) : refuse('unread.scanned');
  } catch (error) {
    return error instanceof Error && error.name === 'PasswordException'
      ? refuse('unread.locked')
      : refuse('unread.damaged');
  }
}

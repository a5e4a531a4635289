// Reads only the cells that hold something. The libraries that were tried fill in the empty ones,
// or do not tell which sheets are hidden.
import { posix } from 'node:path';
import { rowsOfCells, type CellRow } from '../../../shared/reader/formats/table';
import {
  childrenOf,
  eachElement,
  elementsIn,
  type XmlElement,
} from '../../../shared/reader/formats/xml';
import type { Row, Source } from '../../../shared/reader/source';

interface Book {
  strings: string[];
  styles: { isDate: boolean; isStruck: boolean }[];
  /** The moment that a date's number counts from. */
  dayZero: number;
}

const DAY = 86_400_000;
/** The built-in formats that show a date, the East Asian ones among them. */
const DATE_FORMAT = /^(?:1[4-7]|22|2[7-9]|3[014-6]|5[0-8])$/;

function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** Without a Japanese cell's reading aid. Excel writes a line break as _x000D_. */
function textIn({ tag, text, children }: XmlElement): string {
  if (tag !== 't' && tag !== 'v') return tag === 'rPh' ? '' : children.map(textIn).join('');
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** "AB12" is column 28 of line 12. */
function placeOf(reference = ''): [column: number, line: number] {
  const letters = [...reference.replace(/\d/g, '')];
  const column = letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return [column, Number(reference.slice(letters.length))];
}

function stylesIn(xml: string): Book['styles'] {
  const [sheet] = elementsIn(xml, 'styleSheet');
  const fonts = childrenOf(sheet, 'fonts', 'font');
  const codes = new Map(
    childrenOf(sheet, 'numFmts', 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return childrenOf(sheet, 'cellXfs', 'xf').map(({ attributes: { numFmtId = '', fontId } }) => ({
    isDate:
      DATE_FORMAT.test(numFmtId) ||
      /[dy]|mmm/i.test(codes.get(numFmtId)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '') ?? ''),
    isStruck: childrenOf(fonts[Number(fontId)], 'strike').some(({ attributes }) =>
      isOn(attributes.val ?? '1'),
    ),
  }));
}

function shownIn(cell: XmlElement, { strings, styles, dayZero }: Book): string {
  const [{ t: type = 'n', s: style }, value] = [cell.attributes, textIn(cell)];
  if (value === '' || type === 'e') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !styles[Number(style)]?.isDate) return value;
  return new Date(dayZero + Number(value) * DAY).toJSON()?.slice(0, 10) ?? value;
}

function merge(rows: Map<number, CellRow>, range: string, lastLine: number): void {
  const [from, to] = range.split(':');
  const [[left, top], [right, bottom]] = [placeOf(from), placeOf(to)];
  const first = rows.get(top);
  const cell = first?.cells.get(left);
  if (!first || !cell) return;
  first.hasWideCell ||= right > left;
  for (let line = top; line <= Math.min(bottom, lastLine); line += 1)
    rows.get(line)?.cells.set(left, cell);
}

function rowsIn(xml: string, book: Book): Row[] {
  const rows = new Map<number, CellRow>();
  const hiddenColumns: Record<string, string>[] = [];
  let line = 0;
  eachElement(xml, ['col', 'row', 'mergeCell'], ({ tag, attributes, children }) => {
    if (tag === 'col' && isOn(attributes.hidden)) hiddenColumns.push(attributes);
    if (tag === 'mergeCell') merge(rows, attributes.ref ?? '', line);
    if (tag !== 'row') return;
    // A row or a cell that does not say where it is comes after the one before.
    line = Number(attributes.r) || line + 1;
    const cells: CellRow['cells'] = new Map();
    let column = 0;
    for (const cell of children) {
      column = placeOf(cell.attributes.r)[0] || column + 1;
      const text = shownIn(cell, book);
      const isHidden =
        isOn(attributes.hidden) ||
        hiddenColumns.some(({ min, max }) => Number(min) <= column && column <= Number(max));
      const isStruck = book.styles[Number(cell.attributes.s)]?.isStruck;
      if (text.trim()) cells.set(column, [{ text, isHidden, isStruck }]);
    }
    if (cells.size > 0) rows.set(line, { line, cells });
  });
  return rowsOfCells([...rows.values()]);
}

/** `partAt` gives the text of a file in the archive, or nothing if there is none. */
export function sourceInWorkbook(partAt: (path: string) => string): Source {
  const links = elementsIn(partAt('xl/_rels/workbook.xml.rels'), 'Relationship').map(
    ({ attributes }) => attributes,
  );
  const linked = (key: string): string => {
    const link = links.find(({ Id, Type }) => Id === key || Type?.endsWith(`/${key}`));
    return partAt(posix.resolve('/xl', link?.Target ?? `${key}.xml`).slice(1));
  };
  const [workbook] = elementsIn(partAt('xl/workbook.xml'), 'workbook');
  const isFrom1904 = isOn(childrenOf(workbook, 'workbookPr')[0]?.attributes.date1904);
  const dayZero = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const book: Book = { strings: [], styles: stylesIn(linked('styles')), dayZero };
  eachElement(linked('sharedStrings'), ['si'], (item) => book.strings.push(textIn(item)));
  const parts = childrenOf(workbook, 'sheets', 'sheet').map(({ attributes }) => {
    const [, id = ''] = Object.entries(attributes).find(([name]) => name.endsWith(':id')) ?? [];
    const { name, state = '' } = attributes;
    return { rows: rowsIn(linked(id), book), name, isHidden: /hidden/i.test(state) };
  });
  return { parts, isDocument: true };
}

// Reads only the cells that hold something. The libraries that were tried fill in the empty ones,
// or do not tell which sheets are hidden.
import { Parser } from 'htmlparser2';
import { posix } from 'node:path';
import { sparseGrid } from '../../../shared/reader/formats/document';
import type { Grid, Source } from '../../../shared/reader/source';
import { tidy } from '../../../shared/words/spelling';

type Attributes = Record<string, string>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** `text` is that of the values inside it, without a Japanese cell's reading aid. */
  close?(tag: string, text: string): void;
}

function walk(xml: string, { open, close }: Visitor): void {
  const tags: string[] = [];
  let text = '';
  const handlers = {
    onopentag: (name: string, attributes: Attributes): void => {
      const tag = name.replace(/^.*:/, '');
      tags.push(tag);
      if (tag === 'c' || tag === 'si') text = '';
      open?.(tag, attributes);
    },
    ontext: (piece: string): void => {
      if (/^[tv]$/.test(tags.at(-1) ?? '') && tags.at(-2) !== 'rPh') text += piece;
    },
    onclosetag: (): void => close?.(tags.pop() ?? '', text),
  };
  new Parser(
    { ...handlers, onclosetag: close ? handlers.onclosetag : () => tags.pop() },
    { xmlMode: true },
  ).end(xml);
}

function elementsIn(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (tag, attributes) => void (tag === wanted && found.push(attributes)) });
  return found;
}

/** Excel writes a line break in a cell as _x000D_. */
function unescaped(text: string): string {
  return tidy(
    text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
  );
}

/** "AB12" is column 28. */
function columnIn(reference: string): number {
  return [...reference.replace(/\d+$/, '')].reduce(
    (column, letter) => 26 * column + letter.charCodeAt(0) - 64,
    0,
  );
}

function gridIn(xml: string, strings: readonly string[]): Grid {
  const rows: { line: number; cells: Map<number, string> }[] = [];
  let [line, column, type] = [0, 0, ''];
  walk(xml, {
    // A row or a cell that does not say where it is comes after the one before.
    open: (tag, { r, t = '' }) => {
      if (tag === 'row') [line, column] = [Number(r) || line + 1, 0];
      if (tag === 'c') [column, type] = [r ? columnIn(r) : column + 1, t];
    },
    close: (tag, value) => {
      if (tag !== 'c' || value === '' || type === 'e') return;
      const truth = value === '1' ? 'TRUE' : 'FALSE';
      const text = type === 's' ? strings[Number(value)] : type === 'b' ? truth : unescaped(value);
      if (!text) return;
      if (rows.at(-1)?.line !== line) rows.push({ line, cells: new Map() });
      rows.at(-1)?.cells.set(column, text);
    },
  });
  return sparseGrid(rows);
}

/** `partAt` gives the text of a file in the archive, or nothing if there is none. */
export function sourceInWorkbook(partAt: (path: string) => string): Source {
  const links = elementsIn(partAt('xl/_rels/workbook.xml.rels'), 'Relationship');
  const partOf = (link: Attributes | undefined): string =>
    partAt(posix.resolve('/xl', link?.Target ?? '').slice(1));
  const strings: string[] = [];
  const stringsLink = links.find(({ Type }) => Type?.endsWith('/sharedStrings'));
  walk(partOf(stringsLink ?? { Target: 'sharedStrings.xml' }), {
    close: (tag, text) => void (tag === 'si' && strings.push(unescaped(text))),
  });
  const parts = elementsIn(partAt('xl/workbook.xml'), 'sheet').map((sheet) => {
    const id = Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1];
    const grid = gridIn(partOf(links.find(({ Id }) => Id === id)), strings);
    return { ...grid, name: sheet.name, isHidden: /hidden/i.test(sheet.state ?? '') };
  });
  return { parts };
}

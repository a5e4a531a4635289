// What a row looks like, and what a sheet does, whatever their words.
import { sampleOf, scriptOf, share, wordCount } from '../sampling';
import { cellsIn, followsBlank, keptOf, type Row, type Table } from '../source';
import { SHARE } from '../thresholds';
import type { Trait } from './lesson';

export type Shape = Record<Trait, string>;

const LOOK = 40;
const EDGE_ROWS = 3;
const SHORT_WORDS = 3;
const LEAD = /^(?:\p{L}[.)]\s|\P{L})*/u;

export function textOf({ cells }: Row): string {
  return cells.find((cell) => /\p{L}/u.test(cell)) ?? cells.join('');
}

function numberingOf({ source }: Row): string {
  const lead = LEAD.exec(source.slice(0, LOOK))?.[0] ?? '';
  const pattern = lead.replace(/\p{N}+/gu, '9').replace(/\p{L}/gu, 'a');
  // An indent counts only where it stands alone, since numbers are lined up by theirs.
  return pattern.replace(/\s/g, '') || (pattern && ' ');
}

function shapeAt(row: Row, index: number, rows: readonly Row[]): Shape {
  const text = textOf(row);
  const [start, end] = [text.slice(0, LOOK), text.slice(-LOOK).replace(/["'”’»]+$/, '')];
  const fromEnd = index - rows.length;
  return {
    style: row.style ?? '',
    numbering: numberingOf(row),
    cells: row.cells
      .slice(0, LOOK)
      .map((cell) => (cell ? 'x' : ' '))
      .join('')
      .trimEnd(),
    script: scriptOf(text),
    capitals: /^\P{L}*\p{Lu}/u.test(start) ? (/\p{Ll}/u.test(start) ? 'first' : 'all') : '',
    ending: /[\p{STerm}…]$/u.test(end) ? '.' : (/[^\p{L}\p{M}\p{N}]$/u.exec(end)?.[0] ?? ''),
    guess: row.leftOut?.id ?? '',
    label: start.replace(/\p{N}+/gu, '9').replace(/([9:]).*/, '$1'),
    digits: /\p{N}/u.test(start) ? 'some' : '',
    length: wordCount(start) > SHORT_WORDS ? 'long' : wordCount(start) > 1 ? 'short' : '',
    place: followsBlank(rows, index) ? 'first' : followsBlank(rows, index - 1) ? 'second' : '',
    edge: index < EDGE_ROWS ? `${index}` : fromEnd >= -EDGE_ROWS ? `${fromEnd}` : '',
  };
}

const known = new WeakMap<Table, Shape[]>();

/** One for each row. They are worked out when first needed, and then kept. */
export function shapesIn(table: Table): Shape[] {
  if (!known.has(table)) known.set(table, table.rows.map(shapeAt));
  return known.get(table) ?? [];
}

export function isLike(shape: Shape | undefined, like: Partial<Shape>): boolean {
  for (const trait in like) if (shape?.[trait as Trait] !== like[trait as Trait]) return false;
  return true;
}

export function traitsOf(shape: Shape, ...traits: Trait[]): Partial<Shape> {
  return Object.fromEntries(traits.map((trait) => [trait, shape[trait]]));
}

/** The same for tables whose columns are alike. */
export function columnsOf({ rows, names, uses }: Table): string {
  const kept = keptOf(sampleOf(rows));
  const columns = uses.slice(0, SHORT_WORDS * 2).map((use, column) => {
    const cells = uses.length > 1 ? cellsIn(kept, column) : [];
    const areLong = share(cells, (cell) => wordCount(cell) > SHORT_WORDS) > SHARE.half;
    const name = names[column]?.replace(/\p{N}/gu, '').slice(0, LOOK);
    return [use, name, scriptOf(cells[0] ?? ''), areLong].join();
  });
  return columns.join(';');
}

function kindsOfRow(tables: readonly Table[]): string[] {
  const [main] = tables.toSorted((a, b) => b.rows.length - a.rows.length);
  if (!main) return [];
  const columns = columnsOf(main);
  return sampleOf(main.rows)
    .map(shapeAt)
    .map(({ style, numbering, script, capitals, length, guess }) =>
      [columns, style, numbering, script, capitals === 'all', length === '', guess === ''].join(
        '|',
      ),
    );
}

/** The kinds of row that a sheet mostly has. */
export function layoutOf(tables: readonly Table[]): string[] {
  const kinds = kindsOfRow(tables);
  return [...new Set(kinds)].filter((kind) => share(kinds, (one) => one === kind) >= SHARE.many);
}

/** A sheet has a layout if each of its kinds of row recurs there, and they make up half the sheet. */
export function layoutTest(tables: readonly Table[]): (layout: readonly string[]) => boolean {
  const kinds = kindsOfRow(tables);
  const recurs = (kind: string): boolean =>
    kinds.filter((one) => one === kind).length > Math.max(1, SHARE.some * kinds.length);
  return (layout) =>
    layout.every(recurs) && share(kinds, (one) => layout.includes(one)) >= SHARE.half;
}

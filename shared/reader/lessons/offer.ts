// One correction teaches the rest: what else is like the row that a parent has just put right.
import {
  isTicked,
  ticksOf,
  usesOf,
  type Corrections,
  type Lesson,
  type Made,
} from '../corrections';
import { share } from '../sampling';
import type { Table } from '../source';
import { SHARE } from '../thresholds';
import { cutsIn } from './cuts';
import type { TickLesson, Trait } from './lesson';
import { columnsOf, isLike, shapesIn, traitsOf, type Shape } from './shape';
import { eitherOf, taught, type TaughtRow, type TaughtTable } from './taught';

/** Rows that differ in any of these are never alike. */
export const LOOKS: Trait[] = [
  'style',
  'numbering',
  'cells',
  'script',
  'capitals',
  'ending',
  'guess',
];

/** As little as it takes to tell a row from the words around it. Undefined if nothing does. */
function toldApart(shape: Shape, ticked: readonly Shape[]): Partial<Shape> | undefined {
  const shareOf = (like: Partial<Shape>): number => share(ticked, (one) => isLike(one, like));
  const broad = traitsOf(shape, ...LOOKS);
  const narrowed = (trait: Trait): Partial<Shape> => ({ ...broad, [trait]: shape[trait] });
  const isSome = (like: Partial<Shape>): boolean =>
    shareOf(like) > 0 && shareOf(like) <= SHARE.most;
  const standsOut =
    shape.ending !== '' ||
    shareOf({ style: shape.style }) < SHARE.half ||
    (!shape.numbering && shareOf({ numbering: '' }) <= SHARE.nearlyAll);
  // Only a capital may set a heading apart from "February", so whatever else marks it is asked for.
  const surer = [
    shape.place === 'first' ? [narrowed('place')] : [],
    shape.digits ? [narrowed('digits')] : [],
  ].flat();
  if (shape.ending === '.' && shareOf(broad) < 1) return broad;
  const byPlace = shareOf(narrowed('place')) >= SHARE.many ? [narrowed('place')] : [];
  const tries = [
    ...(standsOut ? [broad, ...surer] : [...surer, broad]),
    narrowed('label'),
    narrowed('length'),
    ...byPlace,
  ];
  return tries.find(isSome) ?? (shareOf(broad) === 0 ? broad : undefined);
}

function beatOf({ ticks = [] }: Corrections): TickLesson['beat'] {
  const [a, b, c] = ticks.slice(-3).filter(({ from, to, isOn }) => from === to && !isOn);
  if (!a || !b || !c || a.table !== c.table || b.table !== c.table) return undefined;
  const every = b.from - a.from;
  return every > 1 && c.from - b.from === every
    ? { table: c.table, from: a.from, every }
    : undefined;
}

/** The lesson in the last correction of this kind. `shown` is the tables with the earlier lessons. */
function lessonIn(
  tables: readonly Table[],
  shown: readonly TaughtTable[],
  corrections: Corrections,
  made: Made,
): Lesson | undefined {
  const last = corrections[made]?.at(-1);
  const table = last && tables[last.table];
  if (!last || !table) return undefined;
  if ('uses' in last) return { kind: 'columns', like: columnsOf(table), uses: last.uses };
  if ('text' in last) {
    const cuts = cutsIn(
      shown[last.table]?.rows[last.row]?.cells[last.column] ?? '',
      last.text.trim(),
    );
    return cuts.length > 0 ? { kind: 'trim', cuts } : undefined;
  }
  if (!('from' in last)) return { kind: 'either', isOn: last.isOn };
  const shape = last.from === last.to && shapesIn(table)[last.from];
  if (!shape) return undefined;
  if (last.isOn) return { kind: 'tick', isOn: true, like: traitsOf(shape, ...LOOKS) };
  const ticked = tables.flatMap((one, place) => {
    const [ticks, shapes] = [ticksOf(corrections, place), shapesIn(one)];
    return (
      shown[place]?.rows.flatMap((row, index) =>
        isTicked(row, index, ticks) ? (shapes[index] ?? []) : [],
      ) ?? []
    );
  });
  const [like, beat] = [toldApart(shape, ticked), beatOf(corrections)];
  if (like) return { kind: 'tick', isOn: false, like };
  return beat && { kind: 'tick', isOn: false, like: {}, beat };
}

/** The rows of `after` that give something else than those of `before`. A parent's own changes stand. */
export function changedRows(
  before: readonly TaughtTable[],
  after: readonly TaughtTable[],
  corrections: Corrections,
): TaughtRow[] {
  return before.flatMap((table, place) => {
    const [ticks, other = table] = [ticksOf(corrections, place), after[place]];
    const [uses, otherUses] = [
      usesOf(corrections, place, table.uses),
      usesOf(corrections, place, other.uses),
    ];
    const areSwapped = uses.join() !== otherUses.join();
    const isOwn = (
      own: readonly { table: number; row: number }[] | undefined,
      index: number,
    ): boolean => own?.some((one) => one.table === place && one.row === index) ?? false;
    return other.rows.filter((row, index) => {
      const was = table.rows[index] ?? row;
      if (row === was && !areSwapped) return false;
      if (isTicked(row, index, ticks) !== isTicked(was, index, ticks)) return true;
      const isTrimmed = row.cells.join() !== was.cells.join() && !isOwn(corrections.edits, index);
      const isRespelt =
        eitherOf(row, uses) !== eitherOf(was, uses) && !isOwn(corrections.eithers, index);
      return isTicked(row, index, ticks) && (areSwapped || isTrimmed || isRespelt);
    });
  });
}

export interface Offer {
  lesson: Lesson;
  /** The rows that it would change, as they are now. */
  rows: TaughtRow[];
}

/** It may have no rows, when nothing else is like the one that was corrected. */
export function offerFor(
  tables: readonly Table[],
  shown: readonly TaughtTable[],
  corrections: Corrections,
  made: Made,
): Offer | undefined {
  const lesson = lessonIn(tables, shown, corrections, made);
  if (!lesson) return undefined;
  const learnt = taught(tables, {
    ...corrections,
    lessons: [...(corrections.lessons ?? []), lesson],
  });
  return { lesson, rows: changedRows(learnt, shown, corrections) };
}

// What a sheet teaches about next week's.
import { MAX_PREVIEW_ROWS } from '../../words/limits';
import type { Corrections, Lesson } from '../corrections';
import { share } from '../sampling';
import type { Table } from '../source';
import { SHARE } from '../thresholds';
import { LOOKS, offerFor } from './offer';
import { isLike, shapesIn, traitsOf } from './shape';
import { taught } from './taught';

const MOST_LESSONS = 30;

/** Without those that a later one has overruled. */
function standing<T>(all: readonly T[] = [], keyOf: (one: T) => unknown): T[] {
  const last = new Map(all.map((one) => [keyOf(one), one]));
  return all.filter((one) => last.get(keyOf(one)) === one);
}

/** The last few corrections of a kind, each as if it had been made last. */
function eachLast<T>(all: readonly T[] = []): T[][] {
  return all.slice(-MOST_LESSONS).map((one) => [...all.filter((other) => other !== one), one]);
}

/** A title or a signature is one of its kind, and is known again by how it begins or where it stands. */
function fromTick(tables: readonly Table[], ticks: Corrections['ticks'] = []): Lesson[] {
  const { table = 0, from = 0, to, isOn = false } = ticks.at(-1) ?? {};
  const shapes = tables[table] ? shapesIn(tables[table]) : [];
  const shape = from === to && shapes[from];
  if (!shape) return [];
  const looks = traitsOf(shape, ...LOOKS, 'length');
  // An ordinary word that a child need not learn says nothing about the layout.
  if (share(shapes, (one) => isLike(one, looks)) > SHARE.many && !isOn) return [];
  const likes = [
    traitsOf(shape, 'style', 'label'),
    ...(shape.edge ? [traitsOf(shape, ...LOOKS, 'edge')] : []),
  ];
  return likes.map((like) => ({ kind: 'tick', isOn, like }));
}

/** The lessons that were taken, and those in corrections that left nothing like them uncorrected. */
export function lessonsToKeep(tables: readonly Table[], corrections: Corrections): Lesson[] {
  const { recalled, lessons = [], edits } = corrections;
  const isShort = tables.every(({ rows }) => rows.length <= MAX_PREVIEW_ROWS);
  const columns = standing(corrections.columns, ({ table }) => table);
  const ticks = standing(corrections.ticks, ({ table, from, to }) => [table, from, to].join());
  const shown = taught(tables, corrections);
  const whole = (changes: Corrections, made: 'columns' | 'edits' | 'ticks'): Lesson[] => {
    const offer = offerFor(tables, shown, { ...corrections, ...changes }, made);
    return offer?.rows.length === 0 ? [offer.lesson] : [];
  };
  const isOfSeveral = (lesson: Lesson): boolean =>
    lesson.kind === 'tick' &&
    tables.flatMap(shapesIn).filter((one) => isLike(one, lesson.like)).length > 1;
  const isOfMarks = (lesson: Lesson): boolean =>
    lesson.kind === 'trim' && lesson.cuts.every(({ takes }) => takes === 'marks');
  const unasked = !isShort
    ? []
    : [
        ...eachLast(columns).flatMap((columns) => whole({ columns }, 'columns')),
        ...eachLast(edits).flatMap((edits) => whole({ edits }, 'edits').filter(isOfMarks)),
        ...eachLast(ticks).flatMap((ticks) => [
          ...whole({ ticks }, 'ticks').filter(isOfSeveral),
          ...fromTick(tables, ticks),
        ]),
      ];
  // A beat is this sheet's own, and only a parent can say that two spellings are one word.
  const lasting = [...(recalled?.lessons ?? []), ...lessons, ...unasked].filter(
    (lesson) => lesson.kind !== 'either' && !(lesson.kind === 'tick' && lesson.beat),
  );
  return standing(lasting, JSON.stringify).slice(-MOST_LESSONS);
}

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
  const { recalled, lessons = [], columns, edits } = corrections;
  const isShort = tables.every(({ rows }) => rows.length <= MAX_PREVIEW_ROWS);
  const ticks = corrections.ticks?.filter(
    (tick, _, all) =>
      tick ===
      all.findLast(
        ({ table, from, to }) => table === tick.table && from === tick.from && to === tick.to,
      ),
  );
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
        ...eachLast(
          columns?.filter((one) => one === columns.findLast(({ table }) => table === one.table)),
        ).flatMap((columns) => whole({ columns }, 'columns')),
        ...eachLast(edits).flatMap((edits) => whole({ edits }, 'edits').filter(isOfMarks)),
        ...eachLast(ticks).flatMap((ticks) => [
          ...whole({ ticks }, 'ticks').filter(isOfSeveral),
          ...fromTick(tables, ticks),
        ]),
      ];
  // A beat is this sheet's own, and only a parent can say that two spellings are one word.
  const lasting = [...(recalled?.lessons ?? []), ...lessons, ...unasked]
    .filter((lesson) => lesson.kind !== 'either' && !(lesson.kind === 'tick' && lesson.beat))
    .map((lesson) => JSON.stringify(lesson));
  return lasting
    .filter((lesson, place) => lasting.lastIndexOf(lesson) === place)
    .slice(-MOST_LESSONS)
    .map((lesson) => JSON.parse(lesson) as Lesson);
}

// What a sheet teaches about next week's.
import { MAX_PREVIEW_ROWS } from '../../words/limits';
import { isTicked, ticksOf, type Corrections, type Lesson } from '../corrections';
import { share } from '../sampling';
import type { Table } from '../source';
import { SHARE } from '../thresholds';
import { changedRows, LOOKS, offerFor } from './offer';
import { isLike, shapesIn, traitsOf, type Shape } from './shape';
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

/** "Tuesday" is a word wherever it stands, so neither its capital nor its place sets a line apart. */
function butForACapital(like: Partial<Shape>): Partial<Shape> {
  const isKept = ([trait]: [string, string]): boolean => !/^(?:capitals|place|edge)$/.test(trait);
  return like.capitals === 'first' ? Object.fromEntries(Object.entries(like).filter(isKept)) : like;
}

/** An untick no wider than the lines that taught it. None, if it could take a word for such a line. */
function narrowed(lesson: Lesson, all: readonly Shape[], words: readonly Shape[]): Lesson[] {
  if (lesson.kind !== 'tick' || lesson.isOn) return [lesson];
  const [first, ...others] = all.filter((one) => isLike(one, lesson.like));
  const shared = (trait: keyof Shape): Partial<Shape> =>
    first && others.every((one) => one[trait] === first[trait]) ? traitsOf(first, trait) : {};
  const same = { ...lesson.like, ...(others.length > 0 && shared('label')) };
  const like = [same, { ...same, ...shared('length'), ...shared('digits') }].find((traits) => {
    const rest = butForACapital(traits);
    return !words.some((word) => isLike(word, rest));
  });
  return like ? [{ ...lesson, like }] : [];
}

/** A title or a signature is one of its kind, and is known again by how it begins or where it stands. */
function fromTick(tables: readonly Table[], ticks: Corrections['ticks'] = []): Lesson[] {
  const { table = 0, from = 0, to, isOn = false } = ticks.at(-1) ?? {};
  const shapes = tables[table] ? shapesIn(tables[table]) : [];
  const shape = from === to && shapes[from];
  if (!shape) return [];
  const looks = butForACapital(traitsOf(shape, ...LOOKS, 'length'));
  // An ordinary word that a child need not learn says nothing about the layout.
  if (share(shapes, (one) => isLike(one, looks)) > SHARE.many && !isOn) return [];
  const likes = [
    traitsOf(shape, 'style', 'label'),
    ...(shape.edge ? [traitsOf(shape, ...LOOKS, 'edge')] : []),
  ];
  return likes.map((like) => ({ kind: 'tick', isOn, like }));
}

/** The recalled lessons that changed this sheet. */
export function lessonsUsed(tables: readonly Table[], corrections: Corrections): Lesson[] {
  return (corrections.recalled?.lessons ?? []).filter(
    (one) => changedRows(tables, taught(tables, { lessons: [one] }), corrections).length > 0,
  );
}

/** This sheet's own: those that were taken, and those in corrections that left nothing like them uncorrected. */
export function lessonsToKeep(tables: readonly Table[], corrections: Corrections): Lesson[] {
  const { lessons = [], edits } = corrections;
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
  const lasting = [...lessons, ...unasked].filter(
    (lesson) => lesson.kind !== 'either' && !(lesson.kind === 'tick' && lesson.beat),
  );
  if (lasting.length === 0) return [];
  const all = tables.flatMap(shapesIn);
  const words = tables.flatMap((table, place) => {
    const [own, rows] = [ticksOf(corrections, place), shown[place]?.rows ?? []];
    return shapesIn(table).filter((_, at) => isTicked(rows[at] ?? {}, at, own));
  });
  const safe = lasting.flatMap((lesson) => narrowed(lesson, all, words));
  return standing(safe, JSON.stringify).slice(-MOST_LESSONS);
}

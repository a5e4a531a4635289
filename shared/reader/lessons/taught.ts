import { spellingsOf } from '../../words/marking';
import { usesOf, type Corrections, type Lesson, type Use } from '../corrections';
import { wordsIn } from '../lines/two-words';
import { filledCells, type Row, type Table } from '../source';
import { trimmed } from './cuts';
import { columnsOf, isLike, shapesIn } from './shape';

export interface TaughtRow extends Row {
  /** Whether a lesson has ticked or unticked it. */
  taught?: boolean;
  /** Whether what stands either side of its slash is one word, where a parent has said. */
  isEither?: boolean;
}

export interface TaughtTable extends Table {
  rows: TaughtRow[];
}

/** A line that was left out has no columns, so all of it is the word. */
export function isWholeLine(row: Row): boolean {
  return row.leftOut !== undefined && filledCells(row).length === 1;
}

/** Undefined for a row whose words have no slash. */
export function eitherOf(row: TaughtRow, uses: readonly Use[]): boolean | undefined {
  const word = row.cells.find(
    (cell, at) => uses[at] === 'word' && cell.includes('/') && spellingsOf(cell).length > 1,
  );
  return word === undefined ? undefined : (row.isEither ?? wordsIn(word).length === 1);
}

/** The tables once the lessons are learnt. A row that none of them changes stays the same object. */
export function taught(tables: readonly Table[], corrections: Corrections): TaughtTable[] {
  const lessons = [...(corrections.recalled?.lessons ?? []), ...(corrections.lessons ?? [])];
  return tables.map((table, place) => {
    const alike = lessons.findLast(
      (one) => one.kind === 'columns' && one.like === columnsOf(table),
    );
    const guessed = alike?.kind === 'columns' ? alike.uses : table.uses;
    const uses = usesOf(corrections, place, guessed);
    const learn = (lesson: Lesson, row: TaughtRow, index: number): TaughtRow => {
      if (lesson.kind === 'tick') {
        const { isOn, like, beat } = lesson;
        const isOnBeat =
          !beat ||
          (beat.table === place && index >= beat.from && (index - beat.from) % beat.every === 0);
        const isChanged = isOn !== (row.taught ?? !row.leftOut);
        return isChanged && isOnBeat && isLike(shapesIn(table)[index], like)
          ? { ...row, taught: isOn }
          : row;
      }
      if (lesson.kind === 'either')
        return eitherOf(row, uses) === !lesson.isOn ? { ...row, isEither: lesson.isOn } : row;
      if (lesson.kind === 'columns') return row;
      const cells = row.cells.map((cell, at) =>
        uses[at] === 'word' || isWholeLine(row) ? trimmed(cell, lesson.cuts) : cell,
      );
      return cells.some((cell, at) => cell !== row.cells[at]) ? { ...row, cells } : row;
    };
    const rows = lessons.reduce<TaughtRow[]>(
      (before, lesson) => before.map((row, index) => learn(lesson, row, index)),
      [...table.rows],
    );
    return { ...table, uses: guessed, rows };
  });
}

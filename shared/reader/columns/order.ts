import type { Row, Table } from '../source';

interface InCell {
  place: Row;
  column: number;
}

/** Several columns of words go by their numbering, or else down each column that has a heading. */
export function inTeachersOrder<T extends InCell>(words: T[], { names, isSideBySide }: Table): T[] {
  if (words.every(({ column }) => column === words[0]?.column)) return words;
  const numberOf = ({ place, column }: T): number => place.numbers?.[column] ?? Infinity;
  const cells = words.filter(
    ({ place, column }, at) => place !== words[at - 1]?.place || column !== words[at - 1]?.column,
  );
  const numbers = cells.map(numberOf).filter(Number.isFinite);
  const isReadDown = names.some(Boolean) || (isSideBySide && names.length === 2);
  if (numbers.length === 0 && !isReadDown) return words;
  const isCountedThrough = numbers.length > 0 && new Set(numbers).size === numbers.length;
  return words.toSorted(
    (a, b) => (isCountedThrough && numberOf(a) - numberOf(b)) || a.column - b.column,
  );
}

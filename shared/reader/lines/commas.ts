// Whoever types a table with commas puts no quotes around a clue that has one of its own.
import { isOneWord, sampleOf } from '../sampling';

/** A sentence carries on after a comma with a space, and with no capital. */
const CARRIES_ON = /^ [^\s\p{Lu}]/u;

function rejoined(cells: readonly string[], width: number): string[] {
  const kept: string[] = [];
  let surplus = cells.length - width;
  let rest = '';
  for (const [at, cell] of [...cells.entries()].reverse()) {
    // Single words between commas are a list.
    const isProse = !isOneWord(cell) || !isOneWord(cells[at - 1] ?? '');
    const isRest = surplus > 0 && at > 1 && isProse && CARRIES_ON.test(cell);
    if (isRest) surplus -= 1;
    else kept.push(cell + rest);
    rest = isRest ? `,${cell}${rest}` : '';
  }
  return kept.reverse();
}

/** Puts a clue together again wherever its commas have made a row longer than the others. */
export function withCluesWhole(rows: string[][]): string[][] {
  const widths = sampleOf(rows)
    .flatMap(({ length }) => (length > 1 ? length : []))
    .sort((a, b) => a - b);
  const [least = 2, usual = 2] = [widths[0], widths[Math.floor((widths.length - 1) / 2)]];
  return rows.map((cells) => {
    // In a row whose first comma has no space, a space is the better sign.
    const width = cells[1]?.startsWith(' ') ? usual : least;
    return cells.length > width ? rejoined(cells, width) : cells;
  });
}

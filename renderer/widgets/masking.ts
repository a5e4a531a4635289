// A masked field holds bullets alone, since a screen reader is given whatever a field holds.
const BULLET = '•';

export function masked(secret: string): string {
  return BULLET.repeat([...secret].length);
}

/** Repeats on the secret an edit that was made to its bullets. What was typed ends at the caret. */
export function withEdit(
  secret: string,
  edited: string,
  caret: number,
): { secret: string; caret: number } {
  const letters = [...secret];
  const typed = edited.slice(0, caret).replaceAll(BULLET, '');
  const after = letters.splice(Math.max(0, letters.length - (edited.length - caret)));
  const before = [...letters.slice(0, caret - typed.length), ...typed];
  return { secret: [...before, ...after].join(''), caret: before.length };
}

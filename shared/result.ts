/** What a check returns instead of throwing. `problem` is a sentence fit to show a player. */
export type Result<T> = { ok: true; value: T } | { ok: false; problem: string };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(problem: string): Result<never> {
  return { ok: false, problem };
}

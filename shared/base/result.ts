import { message, type Message, type MessageId, type ValuesFor } from './message';

/** What a check returns instead of throwing. `problem` is fit to show a player. */
export type Result<T> = { ok: true; value: T } | { ok: false; problem: Message };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuseWith(problem: Message): Result<never> {
  return { ok: false, problem };
}

export function refuse<Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): Result<never> {
  return refuseWith(message(id, ...values));
}

/** For work that the player stopped. It needs no message on screen. */
export function cancelled(): Result<never> {
  return refuse('common.cancelled');
}

export function wasCancelled(result: Result<unknown>): boolean {
  return !result.ok && result.problem.id === 'common.cancelled';
}

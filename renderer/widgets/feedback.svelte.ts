import type { Message } from '../../shared/base/message';
import type { Result } from '../../shared/base/result';

/** How the last thing a player asked for turned out. */
export class Feedback {
  news = $state.raw<Message>();
  problem = $state.raw<Message>();

  /** Gives the value of a result that succeeded. Null stands for a cancelled file dialog. */
  report<T>(result: Result<T> | null, newsOf?: (value: T) => Message | undefined): T | undefined {
    this.problem = result?.ok === false ? result.problem : undefined;
    this.news = result?.ok ? newsOf?.(result.value) : undefined;
    return result?.ok ? result.value : undefined;
  }
}
